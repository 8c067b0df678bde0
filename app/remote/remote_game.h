#pragma once

#include "app/carriers/turn_file.h"
#include "app/remote/correspondence.h"
#include "app/remote/game_keeper.h"
#include "app/remote/ledger.h"
#include "app/remote/parcel_shelf.h"

namespace hexwright {

// Why a game cannot go on.
struct Halt {
    // NOLINTNEXTLINE(performance-enum-size): after a base type here, Qt 6.8's lupdate misses the next class
    enum class Cause { RulesDiffer, GamesDiffer, Unreadable };

    Cause cause{};
    QString member; // whose program differs
    bool operator==(const Halt&) const = default;
};

// One program's part in a game with people elsewhere, from the invitation to the end. It needs an event loop and no
// window. Whatever happens, it looks at all the letters again and does what they call for.
class RemoteGame final : public QObject {
    Q_OBJECT
public:
    struct Setting {
        GameRecord record;
        std::vector<PackFile> packs; // where its pictures are
        Seats forGuests;
        bool lobby = false; // guests choose factions, and the host starts; or else it begins once it is full
    };
    struct Part {
        QString name;
        bool watches = false;
        std::optional<Level> computer; // that plays for a guest
    };
    struct Line {
        QString member;
        Remark remark;
    };

    // These three give null, with the reason, if they cannot. The host's is listening by then; the others are not
    // connected yet.
    static std::unique_ptr<RemoteGame> host(Journal journal, const Setting& setting, const QString& name,
                                            QString& refusal);
    static std::unique_ptr<RemoteGame> join(Journal journal, const Part& part, QString& refusal);
    static std::unique_ptr<RemoteGame> open(const QString& id, QString& refusal);
    // Deletes the keys and all that was received.
    static void forget(std::unique_ptr<RemoteGame> game);
    ~RemoteGame() override;

    // A host's route is one to listen on, or a broker. With none it is the last one.
    void connectOn(const std::optional<Route>& route = {});
    // For good, and tells the others. The saved game stays, as an ordinary one.
    void leave();
    void saveAs(const QString& path);
    // For the computers that play here, from the next match that is made.
    void setLevel(Level level) { level_ = level; }
    // Of the first of them, as the table knows it.
    [[nodiscard]] std::optional<Level> ownLevel() const;

    [[nodiscard]] const Journal& journal() const { return journal_; }
    [[nodiscard]] const Correspondence& post() const { return post_; }
    [[nodiscard]] const QString& me() const { return journal_.id; }
    [[nodiscard]] bool hosts() const { return journal_.hosts(); }
    [[nodiscard]] const std::optional<TableLetter>& table() const { return post_.tableLetter(); }
    // The game as it is now; in the lobby, its draft. Null until it has come.
    [[nodiscard]] const GameRecord* record() const;
    // Both are null until the game has begun. The next game has another match.
    [[nodiscard]] const std::shared_ptr<Match>& match() const { return match_; }
    [[nodiscard]] const Ledger* ledger() const { return ledger_ ? &*ledger_ : nullptr; }
    [[nodiscard]] const std::optional<Halt>& halt() const { return halt_; }
    [[nodiscard]] bool differsInRules(const QString& member) const;
    [[nodiscard]] std::optional<QString> failure() const;
    [[nodiscard]] std::optional<int> progress() const { return blobs_.progress(); }
    // A person here is to decide, to answer or to start.
    [[nodiscard]] bool awaitsUser() const;
    // It is over, and nobody needs this program to learn that.
    [[nodiscard]] bool isSettled() const;
    void finishSaving() { keeper_.finish(); }

    // In the lobby.
    [[nodiscard]] bool mayStart() const;
    void start();
    void turnAway(const QString& member);
    void setWatching(bool watches);
    // Returns why it could not.
    std::optional<QString> choose(const PackFile& faction);

    void ask(Wish wish, Seat seat, int decision = 0);
    [[nodiscard]] std::vector<Line> talk() const;
    void say(const QString& text);
    // To whoever brought that pack. False if it was not received at this table.
    bool sendNote(const PackFile& pack, const QString& tile, int decision, const QString& text);
    [[nodiscard]] int unreadRemarks() const;
    void markRead();

    [[nodiscard]] PictureFolders folders();
    // Those that others have sent, as far as their texts have come.
    [[nodiscard]] std::vector<std::pair<Parcel, PackFile>> receivedPacks();
    [[nodiscard]] ParcelShelf& shelf() { return shelf_; }

    [[nodiscard]] QByteArray turnFile();
    void noteMailed();
    [[nodiscard]] bool hasUnmailedNews() const { return post_.ownRevisions() > journal_.mailed; }
    // False if it held nothing new.
    bool take(const TurnFile& file);

signals:
    void changed();
    void matchChanged();
    void packsChanged();

private:
    RemoteGame(Journal journal, std::unique_ptr<QLockFile> lock);

    void introduce(const std::function<void(MemberLetter&)>& change);
    void update();
    [[nodiscard]] std::vector<BlobRef> blobsOfTheTable() const;
    [[nodiscard]] QStringList piecesForOthers(bool ownOnly) const;
    void readGame();
    void arrangeSeats();
    void exchangeFiles();
    [[nodiscard]] std::optional<Halt> findHalt() const;
    void play();
    bool write(const Step& step);
    void writeOwnActions();
    void showInMatch();
    void answer(bool agrees);
    [[nodiscard]] std::optional<Ledger::Pending> question() const;
    void keepGames();
    void remark(Remark remark);
    void fileNotes();

    std::unique_ptr<QLockFile> lock_;
    Journal journal_;
    BlobStore blobs_;
    ParcelShelf shelf_;
    Correspondence post_;
    GameKeeper keeper_;
    QTimer soon_;
    BlobRef read_; // the game that `start_` is
    std::optional<GameRecord> start_;
    std::optional<Ledger> ledger_;
    std::shared_ptr<Match> match_;
    std::optional<Level> level_;
    std::optional<Halt> halt_;
    std::vector<Parcel> shelved_; // those whose texts are here
    // How far the match and the saved game have followed the ledger.
    int shownSteps_ = 0;
    int shownUndos_ = 0;
    std::size_t shownRound_ = 0;
    int keptSteps_ = -1;
};

} // namespace hexwright
