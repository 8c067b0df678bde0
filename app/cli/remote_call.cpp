#include "app/cli/remote_call.h"

#include "app/narration/transcript.h"
#include "app/remote/remote_game.h"
#include "app/remote/remote_text.h"

#include <QEventLoop>

namespace hexwright {
namespace {

constexpr int firstContactMilliseconds = 20'000;
constexpr int confirmationMilliseconds = 20'000;
constexpr int partingMilliseconds = 3000;

// Follows a game in a terminal: invites, tells of trouble once, and says when the command is over.
class Vigil {
    Q_DECLARE_TR_FUNCTIONS(Vigil)
public:
    Vigil(RemoteGame& game, const Call& call, bool untriedBroker) : game_(game), call_(call), toInvite_(game.hosts()) {
        sinceBegun_.start();
        if (!untriedBroker) {
            invite();
        }
    }

    void invite() {
        if (std::exchange(toInvite_, false)) {
            game_.finishSaving(); // whoever has read the invitation can count on the saved game
            if (!game_.failure()) {
                call_.out() << game_.journal().invitation.link() << Qt::endl;
            }
        }
    }

    bool isOver() {
        const bool over = game_.record() != nullptr && game_.ledger() != nullptr && game_.record()->state().over();
        error_ = findError();
        if (error_.isEmpty() && game_.post().carrier()->isIdle()) {
            invite();
        }
        if (error_.isEmpty() && !over) {
            sinceEnded_.invalidate();
            tellOfTrouble();
            return false;
        }
        if (!sinceEnded_.isValid()) {
            sinceEnded_.start();
        }
        // The others are to hear of the end, or of why this program stops.
        if (!error_.isEmpty() || game_.isSettled()) {
            return (!error_.isEmpty() && !game_.halt()) || game_.post().isIdle() ||
                   sinceEnded_.hasExpired(partingMilliseconds);
        }
        if (sinceEnded_.hasExpired(confirmationMilliseconds)) {
            call_.warn(
                tr("Not every player has confirmed the end. If one lacks it, run this command again on the saved "
                   "game."));
        }
        return sinceEnded_.hasExpired(confirmationMilliseconds);
    }

    [[nodiscard]] const QString& error() const { return error_; }

private:
    QString findError() {
        if (game_.halt() || game_.failure()) {
            return RemoteText::trouble(game_);
        }
        const auto& table = game_.table();
        if (table && table->hasBegun() && !table->hasSeatFor(game_.me()) && !game_.post().own().watches) {
            return tr("Every seat is taken.");
        }
        for (const auto& [id, member] : game_.post().members()) {
            const bool needed =
                table && (table->hasBegun() ? table->hasSeatFor(id) : id == game_.journal().invitation.host);
            if (member.left && needed && !(game_.record() != nullptr && game_.record()->state().over())) {
                return tr("%1 has left the game.").arg(RemoteText::name(game_, id));
            }
        }
        // Once another program has been heard from, it is waited for however long it takes.
        const Reception::State state = game_.post().carrier()->reception().state;
        reached_ = reached_ || (game_.hosts() && state == Reception::State::Connected) || game_.journal().session > 1 ||
                   game_.post().members().size() > 1;
        const bool throughBroker = game_.journal().invitation.route.kind == Route::Kind::Broker;
        const bool refused = (state == Reception::State::Refused && (!table || throughBroker)) ||
                             (state == Reception::State::Declined && toInvite_);
        if (refused || (!reached_ && sinceBegun_.hasExpired(firstContactMilliseconds))) {
            return state == Reception::State::Connected ? tr("The broker has no game for this invitation.")
                                                        : RemoteText::reception(game_);
        }
        return {};
    }

    void tellOfTrouble() {
        QStringList now;
        if (game_.post().carrier()->reception().state != Reception::State::Calling) {
            now << RemoteText::reception(game_);
        }
        for (const auto& member : game_.post().members()) {
            now << (game_.differsInRules(member.first) ? RemoteText::rulesDiffer(game_, member.first) : QString());
        }
        for (const QString& sentence : now) {
            if (!sentence.isEmpty() && !told_.contains(sentence)) {
                call_.warn(sentence);
            }
        }
        told_ = now;
    }

    RemoteGame& game_;
    const Call& call_;
    bool toInvite_;
    QElapsedTimer sinceBegun_;
    QElapsedTimer sinceEnded_;
    bool reached_ = false;
    QStringList told_;
    QString error_;
};

} // namespace

RemoteCall::RemoteCall(Call& call) : call_(call) {
    call.option({"level"}, tr("of the computer that plays this seat: random, greedy, easy, normal or hard"), "L");
    call.option({"save"}, tr("keep the game in this file, from which it can go on"), "FILE");
    call.readsFiles();
    call.writesFiles();
}

std::optional<ExitStatus> RemoteCall::readLevel() {
    const auto* known = std::ranges::find(levelSpellings, call_.value("level").toStdString());
    if (known != levelSpellings.end()) {
        level_ = static_cast<Level>(known - levelSpellings.begin());
    } else if (call_.isSet("level")) {
        return call_.wrongCall(tr("--level must be random, greedy, easy, normal or hard."));
    }
    return std::nullopt;
}

void RemoteCall::giveLevel(RemoteGame& game) const {
    game.setLevel(call_.isSet("level") ? level_ : game.ownLevel().value_or(level_));
}

QString RemoteCall::savePath() const {
    return call_.isSet("save") ? QFileInfo(call_.value("save")).absoluteFilePath() : QString();
}

std::optional<ExitStatus> RemoteCall::checkSave(const QString& updated) const {
    if (!call_.isSet("save")) {
        return std::nullopt;
    }
    Replacing replacing = call_.replacing();
    replacing.updated = updated;
    const QFileInfo file(savePath());
    FileOutcome outcome = replacing({file.filePath()});
    if (file.isDir() || !QFileInfo(file.path()).isDir()) {
        outcome.error = tr("A game cannot be saved there: that is a folder, or its folder does not exist.");
    }
    return outcome.ok() ? std::nullopt : std::optional(call_.fail(call_.value("save"), outcome));
}

std::unique_ptr<RemoteGame> RemoteCall::reopen(const QString& path, const LoadedGame& loaded, bool asHost) const {
    QString refusal = tr("This is not a game that was joined. Give the invitation.");
    auto game = loaded.remote.isEmpty() ? nullptr : RemoteGame::open(loaded.remote, refusal);
    if (game && game->hosts() != asHost) {
        refusal = asHost ? tr("This is a guest's game. Go on with “hexwright join”.")
                         : tr("This is the host's game. Go on with “hexwright host”.");
        game.reset();
    }
    if (!game) {
        static_cast<void>(call_.fail(path, refusal));
        return nullptr;
    }
    game->saveAs(call_.isSet("save") ? savePath() : path);
    return game;
}

ExitStatus RemoteCall::play(std::unique_ptr<RemoteGame> game, bool untriedBroker) const {
    if (game->post().carrier() == nullptr) {
        return call_.fail(tr("This game goes by files, which only the window can exchange."));
    }
    Vigil vigil(*game, call_, untriedBroker);
    QEventLoop loop;
    QTimer looks;
    QObject::connect(&looks, &QTimer::timeout, &loop, [&] {
        if (vigil.isOver()) {
            looks.stop();
            loop.quit();
        }
        call_.flushErrors();
    });
    looks.start(50);
    loop.exec();
    game->finishSaving();

    const QString error = vigil.error().isEmpty() ? game->failure().value_or(QString()) : vigil.error();
    if (error.isEmpty()) {
        vigil.invite();
        call_.out() << Transcript::ofGame(*game->record()).join('\n') << "\n";
    }
    // Keys that no saved game names are of no more use.
    if (game->journal().ofTerminal && !QFileInfo::exists(game->journal().savedGame)) {
        RemoteGame::forget(std::move(game));
    }
    return error.isEmpty() ? ExitStatus::Done : call_.fail(error);
}

} // namespace hexwright
