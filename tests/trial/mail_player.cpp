// Plays by turn files as a person at the window would, for `./dev trial`:
//   mail_player INBOX OUTBOX SAVE host POSITION | join INVITATION
// Given the same arguments again, it goes on.
#include "app/records/game_files.h"
#include "app/remote/remote_game.h"

#include <QCoreApplication>
#include <QDir>

#include <iostream>

using namespace hexwright;

namespace {

std::unique_ptr<RemoteGame> gameFor(const QString& save, bool hosts, const QString& operand, QString& refusal) {
    for (const QString& id : Journal::ids()) {
        if (const auto journal = Journal::read(id); journal && journal->savedGame == save) {
            return RemoteGame::open(id, refusal);
        }
    }
    Journal journal = hosts ? Journal::forHost({Route::Kind::Files}) : Journal::forGuest(*Invitation::read(operand));
    journal.ofTerminal = true;
    journal.savedGame = save;
    if (!hosts) {
        return RemoteGame::join(journal, {.computer = Level::Random}, refusal);
    }
    GameRecord record = *loadGame(operand).record;
    record.computers[Seat{0}] = Level::Random;
    return RemoteGame::host(journal, {record, {}, Seat{1}}, {}, refusal);
}

} // namespace

int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    const QStringList arguments = QCoreApplication::arguments();
    QString refusal = "See the head of mail_player.cpp.";
    const auto game = argc == 6 ? gameFor(arguments[3], arguments[4] == "host", arguments[5], refusal) : nullptr;
    if (!game) {
        std::cerr << refusal.toStdString() << '\n';
        return 1;
    }
    game->connectOn();
    std::cout << game->journal().invitation.link().toStdString() << '\n' << std::flush;
    QTimer looks;
    QObject::connect(&looks, &QTimer::timeout, [&] {
        for (const QFileInfo& arrived : QDir(arguments[1]).entryInfoList({'*' + turnSuffix}, QDir::Files)) {
            Problems ignored;
            const std::string bytes = readFile(arrived.filePath(), ignored, largestTurnFile).value_or("");
            QFile::remove(arrived.filePath());
            if (const auto file = TurnFile::read(QByteArray::fromStdString(bytes))) {
                game->take(*file);
            }
        }
        const bool moving = game->match() && game->match()->waitsFor(Driver::Computer);
        if (!moving && game->table() && game->hasUnmailedNews()) {
            const std::string bytes = game->turnFile().toStdString();
            writeFile(QString("%1/%2").arg(arguments[2]).arg(game->post().ownRevisions()) + turnSuffix, bytes);
            game->noteMailed();
        }
        if (game->halt() || (game->match() && game->match()->finished() && !game->hasUnmailedNews())) {
            QCoreApplication::exit(game->halt() ? 1 : 0);
        }
    });
    looks.start(20);
    return QCoreApplication::exec();
}
