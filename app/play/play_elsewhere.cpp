#include "app/lobby/remote_desk.h"
#include "app/play/games_page.h"
#include "app/play/play_view.h"
#include "app/table/game_table.h"

#include <QFileInfo>

// The Play page's part in games with people elsewhere.
namespace hexwright {

void PlayView::connectRemote() {
    addWidget(remote_->lobby());
    games_->addSection(remote_->list());
    games_->setReceived([this](const QString& id) { return remote_->foldersOf(id); });
    connect(games_, &GamesPage::inviteRequested, this, &PlayView::invite);
    connect(games_, &GamesPage::joinRequested, this, &PlayView::join);
    connect(games_, &GamesPage::gameDeleted, this, [this](const QString& path) {
        remote_->games().leaveGameAt(path);
        showGames();
    });
    connect(remote_.get(), &RemoteDesk::gamesWanted, this, &PlayView::showGames);
    connect(remote_.get(), &RemoteDesk::pageWanted, this, &PlayView::started);
    connect(remote_.get(), &RemoteDesk::awaitingChanged, this, &PlayView::awaitingChanged);
    connect(remote_.get(), &RemoteDesk::tableWanted, this, &PlayView::seatRemote);
    connect(remote_.get(), &RemoteDesk::lobbyWanted, this, [this] {
        setFocusProxy(remote_->lobby());
        setCurrentWidget(remote_->lobby());
    });
    connect(remote_.get(), &RemoteDesk::copyWanted, this, [this](const QString& path, const PictureFolders& folders) {
        const std::optional<GameRecord> saved = path.isEmpty() ? std::nullopt : loadGame(path).record;
        if (saved || remote_->atTable() != nullptr) {
            play(saved ? *saved : table_->match()->record(), folders);
            table_->sitting().setPaused(table_->match()->waitsFor(Driver::Computer));
        }
    });
}

void PlayView::join() {
    remote_->join();
}

bool PlayView::awaitsUser() const {
    return remote_->awaitsUser();
}

QWidget* PlayView::turnNotice() const {
    return remote_->notice();
}

void PlayView::seatRemote(RemoteGame* game) {
    if (game != remote_->atTable()) {
        if (!confirmLeaving()) {
            showTable();
            return;
        }
        waiting_.reset();
        retrying_ = false;
        autosave_.beginGame();
        remote_->setAtTable(nullptr);
        table_->sitting().setMatch(game->match(), game->folders(), false);
        remote_->setAtTable(game);
        noteButton_->setVisible(!game->table()->parcels.empty());
        table_->sitting().reword();
    }
    showTable();
}

// Nothing if it is to open as any other. A finished game needs no connection, and one whose keys are not here is a
// copy.
std::optional<bool> PlayView::openAsRemote(const QString& path, LoadedGame& loaded) {
    const std::optional<Journal> journal = Journal::read(loaded.remote);
    if (const auto folders = journal ? remote_->foldersOfFinished(loaded.remote) : std::nullopt) {
        loaded.folders = *folders;
    } else if (journal && (isSameFile(path, journal->savedGame) || !QFileInfo::exists(journal->savedGame))) {
        return remote_->open(loaded.remote);
    }
    return std::nullopt;
}

} // namespace hexwright
