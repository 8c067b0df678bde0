#pragma once

#include "app/session/game_plan.h"

#include <QDialog>

class QComboBox;
class QGridLayout;
class QLabel;
class QListWidget;
class QSpinBox;
class QTabBar;

namespace hexwright {

class AddOnList;
class FactionPicker;
class GameOptions;
class PersonFields;

// The players at the left, and beside them the faction and add-ons of the one who is selected.
// It opens on the choices that were last played.
class NewGameDialog final : public QDialog {
    Q_OBJECT
public:
    // With `inviting`, the other seats are for guests at first, and the game is shared even if none stays so.
    NewGameDialog(const std::vector<PackFile>& packs, QWidget* parent, bool inviting = false);

    [[nodiscard]] const GamePlan& plan() const { return plan_; }
    [[nodiscard]] bool invites() const;
    void accept() override;

signals:
    void correctValuesRequested(const hexwright::PackFile& file);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    QLayout* buildPlayers();
    void arrange();
    void setFormat(int index);
    void present();
    GamePlan::Player& player();

    bool inviting_;
    std::vector<PackFile> factions_;
    std::vector<PackFile> addOns_;
    GamePlan plan_;
    QComboBox* format_;
    QLabel* formatHelp_;
    QListWidget* players_;
    QComboBox* controller_;
    QLabel* controllerHelp_;
    QLabel* handicapLabel_;
    QSpinBox* handicap_;
    FactionPicker* picker_;
    AddOnList* addOnList_;
    PersonFields* person_;
    GameOptions* options_ = nullptr;
    QGridLayout* body_;
    QTabBar* tabs_;
    std::array<QWidget*, 3> sections_{}; // in the order of the tabs
    QLabel* problem_;
    QPushButton* start_;
};

} // namespace hexwright
