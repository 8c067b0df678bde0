#pragma once

#include "app/lobby/company_pane.h"
#include "app/panels/choice_bar.h"
#include "editor/art/tile_painter.h"

class QBoxLayout;
class QCheckBox;
class QPushButton;
class QScrollArea;

namespace hexwright {

class FactionPicker;
class PackLibrary;

// A table before its game: the invitation, the seats, and for a guest the factions to choose from.
class LobbyPage final : public QWidget {
    Q_OBJECT
public:
    using Choices = std::function<std::vector<ChoiceBar::Choice>(RemoteGame&)>;

    // It takes the pane. `choices` stand under the seats.
    LobbyPage(PackLibrary& library, CompanyPane* company, Choices choices);

    void setGame(RemoteGame* game);
    [[nodiscard]] RemoteGame* game() const { return game_; }

signals:
    void gamesRequested();
    void leaveRequested();

protected:
    void showEvent(QShowEvent* event) override;

private:
    QWidget* buildInvitation();
    void present();
    [[nodiscard]] QString terms() const;
    void presentSeats();
    void presentChoices();
    void presentFactions();
    void presentPicked();

    PackLibrary& library_;
    Choices choices_;
    QPointer<RemoteGame> game_;
    CompanyPane* company_;
    QLabel* title_;
    QLabel* terms_;
    QLabel* status_;
    QLabel* trouble_;
    QWidget* invitation_ = nullptr;
    QLineEdit* link_;
    QLabel* advice_;
    QBoxLayout* seats_;
    QBoxLayout* buttons_;
    QCheckBox* watch_;
    QPushButton* start_;
    QScrollArea* side_;
    QBoxLayout* body_;
    QBoxLayout* middle_;
    FactionPicker* picker_ = nullptr;
    std::vector<PackFile> factions_;
    QString refusal_; // of the faction that was last chosen
    // What the parts were last built for.
    QString seatsShown_;
    QString choicesShown_;
    QString factionsShown_;
    QString pickedShown_;
    std::shared_ptr<TilePainter> painter_;
};

} // namespace hexwright
