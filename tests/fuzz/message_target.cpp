#include "app/carriers/direct_link.h"
#include "app/carriers/turn_file.h"
#include "app/remote/correspondence.h"
#include "app/remote/ledger.h"
#include "tests/fuzz/targets.h"
#include "tests/support/games.h"

#include <QCborArray>
#include <QTcpSocket>

namespace hexwright::fuzz {
namespace {

const QString hostId(32, 'a');
const QString guestId(32, 'b');

// With a clock and a match, so that every kind of step can be taken.
const Ledger& freshLedger() {
    static const Ledger ledger = [] {
        const auto rules = test::rulebookOf(test::setupOf({"borgo", "moloch"}));
        GameRecord record = GameRecord::begin(rules, newGame(*rules));
        record.clock = ChessClock::set(60, 1);
        record.series.games = 3;
        return Ledger(record, {{hostId}, {guestId}}, hostId);
    }();
    return ledger;
}

// As both players' letter. The hashes are written anew, or nothing would get past the first step.
void playFrom(const MemberLetter& letter) {
    const Members members{{hostId, letter}, {guestId, letter}};
    Ledger follower = freshLedger();
    while (follower.follow(members) == Ledger::Progress::Taken) {
    }
    Ledger writer = freshLedger();
    for (const Step& step : std::span(letter.steps).first(std::min<std::size_t>(letter.steps.size(), 40))) {
        const int before = writer.steps();
        const bool taken = writer.write(step, members).has_value();
        require(writer.steps() == before + (taken ? 1 : 0), "a step that is refused changes nothing");
    }
    std::ignore = writer.pending(members);
}

template <typename Letter>
bool readsBack(const QByteArray& body, std::optional<Letter> (*read)(const QByteArray&)) {
    const std::optional<Letter> letter = read(body);
    require(!letter || read(bodyOf(*letter)) == letter, "a letter reads back");
    return letter.has_value();
}

// It is connected to nothing, and has these bytes to read.
class FedSocket final : public QTcpSocket {
public:
    explicit FedSocket(QByteArray bytes) : rest_(std::move(bytes)) { setOpenMode(ReadWrite); }

    [[nodiscard]] qint64 bytesAvailable() const override { return rest_.size() + QTcpSocket::bytesAvailable(); }

private:
    qint64 readData(char* data, qint64 most) override {
        const qint64 count = std::min<qint64>(most, rest_.size());
        std::copy_n(rest_.constData(), count, data);
        rest_.remove(0, count);
        return count;
    }

    QByteArray rest_;
};

// It takes any answer for the right one, or no frame after the greeting would be read.
struct TrustingBag final : Mailbag {
    [[nodiscard]] const QString& table() const override { return hostId; }
    [[nodiscard]] const QMap<QString, QByteArray>& letters() const override { return held; }
    [[nodiscard]] bool isOwnLetter(const QString& /*topic*/) const override { return false; }
    [[nodiscard]] std::optional<Sealed> piece(const QString& /*topic*/) const override { return std::nullopt; }
    [[nodiscard]] QStringList piecesOnOffer() const override { return {}; }
    [[nodiscard]] QStringList piecesWanted() const override { return {"piece/a/0"}; }
    [[nodiscard]] Sealed lastWord() const override { return {}; }
    [[nodiscard]] Sealed answerTo(const QByteArray& /*challenge*/) const override { return {}; }
    [[nodiscard]] bool isAnswerTo(const QByteArray& /*challenge*/, const Sealed& /*answer*/) const override {
        return true;
    }

    QMap<QString, QByteArray> held{{"letter/table", "sealed"}};
};

bool readsFrames(const QByteArray& bytes) {
    const TrustingBag bag;
    auto* socket = new FedSocket(bytes);
    const DirectLink link(socket, bag, nullptr);
    emit socket->readyRead();
    return link.isTrusted();
}

QByteArray framesOfEachKind() {
    QByteArray frames;
    for (const int kind : {0, 1, 3, 4, 5, 6, 7, 2}) {
        const QByteArray frame =
            QCborValue(QCborArray{kind, "letter/table", QByteArray(kind == 0 ? secretBytes : 1, 'c')}).toCbor();
        frames += QByteArray(3, '\0') + static_cast<char>(frame.size()) + frame;
    }
    return frames;
}

// A topic, a line break and a body, from one who has the invitation.
void receiveSealed(const QByteArray& bytes) {
    static const Journal own = Journal::forHost({.kind = Route::Kind::Files});
    static const Signer stranger(QByteArray(secretBytes, 's'));
    static BlobStore blobs(own.folder());
    Journal journal = own;
    Correspondence post(journal, blobs);
    blobs.want({});
    blobs.want({{hostId, largestBody + 1}});
    const qsizetype end = bytes.indexOf('\n');
    const QString topic = QString::fromUtf8(bytes.left(end)).replace('@', stranger.id());
    post.receive(Seal(own.invitation.secret).close(topic, stranger, 1, bytes.mid(end + 1)));
    std::ignore = post.piece(topic);
}

} // namespace

// The seal turns away every change, so the bytes are also read as what it holds.
bool feedMessage(const std::string& bytes, Depth depth) {
    static const Seal seal(QByteArray(secretBytes, 's'));
    const QByteArray body = QByteArray::fromStdString(bytes);
    require(!seal.open({"letter/table", body}), "only what was sealed opens");
    if (body.startsWith('\0') && readsFrames(body)) {
        return true;
    }
    if (depth == Depth::Use && body.left(8).contains('/')) {
        receiveSealed(body);
    }
    const auto file = TurnFile::read(body);
    require(!file || TurnFile::read(file->bytes()), "a turn file reads back");
    const auto invitation = Invitation::read(
        "hexwright://join/" + body.toBase64(QByteArray::Base64UrlEncoding | QByteArray::OmitTrailingEquals) +
        digestOf(body, 16).first(4).toHex());
    require(!invitation || Invitation::read(invitation->link()) == invitation, "an invitation reads back");
    std::ignore = Invitation::read(QString::fromUtf8(body));
    const bool member = readsBack(body, memberLetterIn);
    if (member && depth == Depth::Use) {
        playFrom(*memberLetterIn(body));
    }
    const bool table = readsBack(body, tableLetterIn);
    return readsBack(body, talkIn) || member || table || file || invitation;
}

QByteArrayList messageSeeds() {
    const BlobRef blob{hostId, 1000};
    MemberLetter letter{"Żaneta", "1.0", "rules", "proof", false, Level::Easy, "borgo", {blob, blob}, {hostId}};
    letter.requests = {{Wish::Referee}, {Wish::Undo, 4, Seat{0}, 1}, {Wish::Resign, 5}, {Wish::Again, 6}};
    letter.votes = {{hostId, 0, true}, {hostId, 1, true}, {hostId, 3, true}};
    letter.steps = {{0, "place hq c3 north", 1000}, {1, "place hq a1 north", 1000}, {2, {}, 0, hostId, 0},
                    {3, "referee wound c3", 1000},  {4, {}, 0, hostId, 1},          {5, {}, 0, hostId, 2},
                    {6, {}, 0, hostId, 3, 7},       {7, "out-of-time red"}};
    const QString link =
        Invitation{QByteArray(secretBytes, 's'), hostId, *Route::broker("mqtt://a:b@localhost")}.link();
    return {bodyOf(letter),
            bodyOf(TableLetter{blob, true, {{hostId, "Ania"}, {guestId, "Ben", Level::Hard, true}}, {{blob, blob}}}),
            bodyOf(Talk{{1, "Hello"}, {2, "Too strong", hostId, "hq", 3}}),
            TurnFile{hostId, {{"letter/table", "sealed"}}}.bytes(),
            framesOfEachKind(),
            "call/@\n\x01?piece/a/0",
            "piece/" + hostId.toLatin1() + "/1\na",
            "letter/talk/@\n" + bodyOf(Talk{{1, "Hello"}}),
            link.toUtf8(),
            QByteArray::fromBase64(link.section('/', -1).chopped(8).toLatin1(), QByteArray::Base64UrlEncoding)};
}

} // namespace hexwright::fuzz
