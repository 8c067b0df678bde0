#include "app/remote/correspondence.h"

namespace hexwright {
namespace {

constexpr int beatMilliseconds = 10'000;
constexpr int firstPatienceMilliseconds = 2000; // for a piece; it doubles, since the line may just be slow
constexpr int mostPatienceMilliseconds = 60'000;
constexpr int heardForMilliseconds = 25'000;

QString tableTopic() {
    return letterTopics + QString("table");
}

QString memberTopic(const QString& member) {
    return letterTopics + ("member/" + member);
}

QString talkTopic(const QString& member) {
    return letterTopics + ("talk/" + member);
}

QString helloTopic(bool ofHost) {
    return ofHost ? "hello/host" : "hello/guest";
}

QByteArray callBody(Presence presence, bool asks) {
    return QByteArray(1, static_cast<char>(presence)).append(asks ? '?' : '.');
}

} // namespace

Correspondence::Correspondence(Journal& journal, BlobStore& blobs)
    : journal_(journal), blobs_(blobs), seal_(journal.invitation.secret), signer_(journal.seed),
      calls_(static_cast<quint64>(++journal.session) << 32U) {
    const QMap<QString, QByteArray> kept = std::exchange(journal_.letters, {});
    for (const QString& topic : QStringList(tableTopic()) + kept.keys()) {
        const Sealed sealed{topic, kept.value(topic)};
        if (const auto opened = seal_.open(sealed)) {
            file(sealed, *opened);
        }
    }
    saved_ = journal_.letters;
    flushing_.setSingleShot(true);
    answering_.setSingleShot(true);
    connect(&flushing_, &QTimer::timeout, this, &Correspondence::flush);
    connect(&beats_, &QTimer::timeout, this, &Correspondence::beat);
    connect(&pieceChecks_, &QTimer::timeout, this, &Correspondence::checkPieces);
    connect(&answering_, &QTimer::timeout, this, [this] { callOut(Presence::Here, false); });
    connect(&blobs_, &BlobStore::changed, this, [this] {
        if (carrier_) {
            carrier_->deliver();
        }
    });
}

Correspondence::~Correspondence() {
    const QSignalBlocker quiet(this);
    if (flushing_.isActive()) {
        flush();
    }
    callOut(Presence::Gone, false);
    carrier_.reset();
}

void Correspondence::connectCarrier() {
    Route& route = journal_.invitation.route;
    const bool listens = journal_.hosts() && route.kind == Route::Kind::Direct;
    carrier_.reset();
    heard_.clear();
    carrier_ = Carrier::on(listens ? journal_.listening : route, journal_.hosts(), *this);
    if (carrier_) {
        if (listens) {
            route = carrier_->route();
            journal_.listening.port = route.port;
        }
        connect(carrier_.get(), &Carrier::received, this, &Correspondence::receive);
        connect(carrier_.get(), &Carrier::met, this, [this] { callOut(Presence::Here, true); });
        connect(carrier_.get(), &Carrier::receptionChanged, this, [this] {
            if (carrier_->reception().state == Reception::State::Unreachable) {
                heard_.removeIf(
                    [](const QMap<QString, Heard>::iterator& one) { return one->presence == Presence::Here; });
            }
            emit conditionChanged();
        });
        beats_.start(beatMilliseconds);
        pieceChecks_.start(firstPatienceMilliseconds);
    }
    flushSoon();
    emit conditionChanged();
}

MemberLetter Correspondence::own() const {
    const auto letter = members_.find(me());
    return letter != members_.end() ? letter->second : MemberLetter();
}

bool Correspondence::isOwnLetter(const QString& topic) const {
    return topic.endsWith(me()) || (journal_.hosts() && topic == tableTopic());
}

quint64 Correspondence::ownRevisions() const {
    return revisions_.value(memberTopic(me())) + revisions_.value(talkTopic(me())) +
           (journal_.hosts() ? revisions_.value(tableTopic()) : 0);
}

void Correspondence::receive(const Sealed& sealed) {
    const auto opened = journal_.letters.value(sealed.topic) != sealed.bytes ? seal_.open(sealed) : std::nullopt;
    if (!opened) {
        return;
    }
    if (sealed.topic.startsWith(pieceTopics)) {
        blobs_.accept(sealed.topic, opened->body);
    } else if (sealed.topic == callTopics + opened->author) {
        hear(*opened);
    } else if (const qsizetype before = unsteady_.size(); file(sealed, *opened) || unsteady_.size() > before) {
        flushSoon();
        emit letterCame();
    }
}

// Those who have a seat always have room.
bool Correspondence::hasRoomFor(const QString& member, std::size_t known) const {
    return known < limits::members || members_.contains(member) || member == me() ||
           member == journal_.invitation.host || (table_ && table_->hasSeatFor(member));
}

bool Correspondence::file(const Sealed& sealed, const Opened& opened) {
    const QString& author = opened.author;
    if (opened.revision <= revisions_.value(sealed.topic)) {
        return false;
    }
    if (sealed.topic == tableTopic() && author == journal_.invitation.host) {
        const auto letter = tableLetterIn(opened.body);
        if (!letter || (table_ && table_->hasBegun() && letter != table_)) {
            return false;
        }
        table_ = letter;
    } else if (sealed.topic == memberTopic(author) && hasRoomFor(author, members_.size())) {
        auto letter = memberLetterIn(opened.body);
        if (letter && members_.contains(author) && !letter->goesOnFrom(members_[author])) {
            unsteady_ += unsteady_.contains(author) ? QStringList() : QStringList(author);
            return false;
        }
        if (!letter) {
            return false;
        }
        members_[author] = std::move(*letter);
    } else if (sealed.topic == talkTopic(author) && (talk_.contains(author) || hasRoomFor(author, talk_.size()))) {
        auto talk = talkIn(opened.body);
        if (!talk) {
            return false;
        }
        talk_[author] = std::move(*talk);
    } else {
        return false;
    }
    revisions_[sealed.topic] = opened.revision;
    journal_.letters[sealed.topic] = sealed.bytes;
    return true;
}

void Correspondence::write(const QString& topic, const QByteArray& body) {
    journal_.letters[topic] = seal_.close(topic, signer_, ++revisions_[topic], body).bytes;
    flushSoon();
}

void Correspondence::post(const TableLetter& letter) {
    if (std::exchange(table_, letter) != letter) {
        write(tableTopic(), bodyOf(letter));
    }
}

void Correspondence::post(const MemberLetter& letter) {
    if (std::exchange(members_[me()], letter) != letter) {
        write(memberTopic(me()), bodyOf(letter));
    }
}

// The oldest chat makes room, and notes only when there is no more chat.
void Correspondence::post(Talk talk) {
    while (std::ssize(talk) > limits::remarks || bodyOf(talk).size() > largestBody) {
        const auto chat =
            std::find_if(talk.begin(), talk.end() - 1, [](const Remark& one) { return one.pack.isEmpty(); });
        talk.erase(chat != talk.end() - 1 ? chat : talk.begin());
    }
    write(talkTopic(me()), bodyOf(talk));
    talk_[me()] = std::move(talk);
}

void Correspondence::offer(QStringList pieces) {
    if (pieces != offered_) {
        offered_ = std::move(pieces);
        flushSoon();
    }
}

void Correspondence::flush() {
    flushing_.stop();
    const std::optional<QString> before = std::exchange(failure_, journal_.save());
    if (failure_) {
        flushing_.start(2000);
    } else {
        saved_ = journal_.letters;
        if (carrier_) {
            carrier_->deliver();
        }
    }
    if (failure_ != before) {
        emit conditionChanged();
    }
}

std::optional<Sealed> Correspondence::piece(const QString& topic) const {
    const auto bytes = blobs_.piece(topic);
    return bytes ? std::optional(seal_.close(topic, signer_, 0, *bytes)) : std::nullopt;
}

Sealed Correspondence::answerTo(const QByteArray& challenge) const {
    return seal_.close(helloTopic(journal_.hosts()), signer_, 0, challenge);
}

bool Correspondence::isAnswerTo(const QByteArray& challenge, const Sealed& answer) const {
    const auto opened = answer.topic == helloTopic(!journal_.hosts()) ? seal_.open(answer) : std::nullopt;
    return opened && opened->body == challenge && (journal_.hosts() || opened->author == journal_.invitation.host);
}

// It is made long before it is heard, so it counts for this whole session, and the next call overrules it.
Sealed Correspondence::lastWord() const {
    return seal_.close(callTopics + me(), signer_, calls_, callBody(Presence::CutOff, false));
}

void Correspondence::callOut(Presence presence, bool asks, const QString& missedPiece) {
    if (carrier_) {
        carrier_->call(
            seal_.close(callTopics + me(), signer_, ++calls_, callBody(presence, asks) + missedPiece.toLatin1()));
    }
}

void Correspondence::hear(const Opened& opened) {
    if (opened.body.size() < 2 || opened.author == me() ||
        (!heard_.contains(opened.author) && heard_.size() >= 4 * limits::members)) {
        return;
    }
    Heard& heard = heard_[opened.author];
    const auto presence = static_cast<Presence>(std::clamp<int>(opened.body[0], 0, static_cast<int>(Presence::Gone)));
    const bool fresh = presence == Presence::CutOff
                           ? heard.presence == Presence::Here && opened.revision >> 32U >= heard.revision >> 32U
                           : opened.revision > heard.revision;
    if (!fresh) {
        return;
    }
    const Presence before = presenceOf(opened.author);
    heard = {presence, std::max(heard.revision, opened.revision), QDeadlineTimer(heardForMilliseconds)};
    if (opened.body.size() > 2 && carrier_) {
        carrier_->offerAgain(QString::fromLatin1(opened.body.mid(2, longestTopic)));
    }
    if (opened.body[1] == '?' && !answering_.isActive()) {
        answering_.start(50);
    }
    if (presence != before) {
        emit conditionChanged();
    }
}

Presence Correspondence::presenceOf(const QString& member) const {
    const Heard heard = heard_.value(member);
    return member == me()                                                 ? Presence::Here
           : heard.presence == Presence::Here && heard.until.hasExpired() ? Presence::CutOff
                                                                          : heard.presence;
}

void Correspondence::checkPieces() {
    const QStringList wanted = piecesWanted();
    if (std::exchange(awaitedPieces_, wanted) == wanted && !wanted.isEmpty()) {
        for (const QString& topic : wanted) {
            callOut(Presence::Here, false, topic);
        }
        pieceChecks_.start(std::min(2 * pieceChecks_.interval(), mostPatienceMilliseconds));
    } else if (wanted.isEmpty()) {
        pieceChecks_.start(firstPatienceMilliseconds);
    }
}

void Correspondence::beat() {
    callOut(Presence::Here, false);
    if (carrier_) {
        carrier_->deliver(); // for a file that has rested
    }
    emit conditionChanged();
}

} // namespace hexwright
