#pragma once

#include "app/board/sides.h"
#include "app/coaching/game_review.h"

#include <QWidget>

class QBoxLayout;
class QButtonGroup;
class QLabel;
class QPushButton;
class QTreeWidget;

namespace hexwright {

class BoardView;
class ChanceGraph;
class TileStrip;

// The Review page: the chances of a game, each turn with its mark, and the chosen one on the board.
class ReviewView final : public QWidget {
    Q_OBJECT
public:
    ReviewView();

    // The review of the game that is already here goes on as it stands.
    void review(const GameRecord& record, const PictureFolders& folders, const Thoroughness& thoroughness = {});
    // Null until there is a game.
    [[nodiscard]] const GameReview* current() const { return review_.get(); }

signals:
    void left();
    void retryRequested(const hexwright::GameRecord& record, int decision, const hexwright::PictureFolders& folders);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    enum class Moment : std::uint8_t { Before, Played, Better };

    QWidget* buildCentre();
    QWidget* buildSide();
    void seat(const PictureFolders& folders);
    [[nodiscard]] int chosen() const;
    // Null while that turn waits to be judged.
    [[nodiscard]] const TurnReview* judgement() const;
    [[nodiscard]] std::vector<Action> actionsOf(Moment moment) const;
    void choose(int index);
    void onGrown();
    void presentList();
    void presentTurn();
    void presentBoard();

    GameRecord game_; // with its names and languages as they are now
    std::unique_ptr<GameReview> review_;
    std::shared_ptr<const Sides> sides_;
    Moment wanted_ = Moment::Better;
    bool touched_ = false; // the user has chosen a turn
    BoardView* board_;
    TileStrip* hand_;
    ChanceGraph* graph_;
    QButtonGroup* moments_;
    QPushButton* retry_;
    QTreeWidget* list_;
    QLabel* summary_;
    QLabel* heading_;
    QLabel* details_;
    QBoxLayout* side_ = nullptr;
    QBoxLayout* scrolled_ = nullptr;
};

} // namespace hexwright
