#pragma once

#include "app/lobby/lobby_page.h"
#include "app/remote/remote_games.h"

class QPushButton;

namespace hexwright {

class GameTable;
class NoticeBar;

// Playing with people elsewhere, in the window: its dialogs, which game is in the lobby and which at the table, and the
// notice that one of the others waits. The Play page places its widgets, and then they are the page's.
class RemoteDesk final : public QObject {
    Q_OBJECT
public:
    // It adds its pane to the table. Dialogs open over `page`.
    RemoteDesk(PackLibrary& library, GameTable& table, QWidget& page);
    ~RemoteDesk() override;

    [[nodiscard]] RemoteGames& games() { return games_; }
    [[nodiscard]] LobbyPage* lobby() const { return lobby_; }
    [[nodiscard]] QWidget* list() const { return list_; }
    [[nodiscard]] QWidget* notice() const;
    // Null while the table has a game that is played only here.
    [[nodiscard]] RemoteGame* atTable() const { return atTable_; }
    [[nodiscard]] bool awaitsUser() const { return !awaiting_.isEmpty(); }

    void invite(const GamePlan& plan);
    void join();
    // These two tell the user why, if they cannot.
    bool openTurnFile(const QString& path);
    bool open(const QString& id);
    // The pictures that came with a game that is finished and no longer open; nothing for any other.
    [[nodiscard]] std::optional<PictureFolders> foldersOfFinished(const QString& id) const;
    // Of an open one too.
    [[nodiscard]] std::optional<PictureFolders> foldersOf(const QString& id) const;

    // The page has agreed to `tableWanted`, or has put another game on the table.
    void setAtTable(RemoteGame* game);
    // For the table: what stands under the prompt, and the buttons.
    [[nodiscard]] QString tableNote() const;
    [[nodiscard]] std::vector<ChoiceBar::Choice> choicesFor(RemoteGame& game);

signals:
    void tableWanted(hexwright::RemoteGame* game);
    void lobbyWanted();
    void gamesWanted();
    void pageWanted();
    // The game at the table has been left, or has stopped and is to go on at this screen. The path may be gone.
    void copyWanted(const QString& path, const hexwright::PictureFolders& folders);
    void awaitingChanged();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void show(RemoteGame* game);
    void follow();
    void presentNotice();
    void fillMenu(QMenu& menu, RemoteGame& game);
    // For an entry or a button that may outlive the game.
    [[nodiscard]] std::function<void()> on(RemoteGame& game, void (RemoteDesk::*deed)(RemoteGame&));
    void saveTurnFile(RemoteGame& game);
    void askForTurnFile(RemoteGame& game);
    void changeRoute(RemoteGame& game);
    void playOnHere(RemoteGame& game);
    void askToLeave(RemoteGame& game);
    void keep(RemoteGame& game, const Parcel& parcel);

    PackLibrary& library_;
    GameTable& table_;
    QWidget& page_;
    RemoteGames games_;
    CompanyPane* company_;
    LobbyPage* lobby_;
    QWidget* list_ = nullptr;
    NoticeBar* notice_;
    QPointer<RemoteGame> atTable_;
    QString tableShown_;
    QStringList awaiting_;                                 // the games that wait for the user, by id
    std::map<QString, std::optional<Proposal>> dismissed_; // of those, until there is another question
    QString noticed_;
};

} // namespace hexwright
