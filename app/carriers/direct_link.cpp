#include "app/carriers/direct_link.h"

#include "app/carriers/cbor.h"

#include <QCborArray>
#include <QCoreApplication>
#include <QDeadlineTimer>
#include <QTcpSocket>
#include <QtEndian>

namespace hexwright {
namespace {

constexpr qint64 lengthBytes = sizeof(quint32);
constexpr qint64 largestGreeting = 512;
constexpr qint64 largestFrame = largestSealed + 512;
constexpr qint64 largestBacklog = qint64{16} << 20U;
constexpr int greetingMilliseconds = 5000;
constexpr int silenceMilliseconds = 30'000; // each end calls more often than that
constexpr int partingMilliseconds = 500;

void waitForLingering() {
    const QDeadlineTimer deadline(partingMilliseconds);
    for (QTcpSocket* socket : QCoreApplication::instance()->findChildren<QTcpSocket*>(Qt::FindDirectChildrenOnly)) {
        if (socket->state() == QAbstractSocket::ConnectedState) {
            socket->waitForDisconnected(static_cast<int>(deadline.remainingTime()));
        }
        delete socket;
    }
}

// Bytes that reach a closed socket reset the connection, and on Windows the other end then loses what it has not yet
// read, such as a goodbye. So that end is given time to close first, even if this program is ending.
void letLinger(QTcpSocket* socket) {
    socket->setParent(QCoreApplication::instance());
    QObject::connect(socket, &QTcpSocket::readyRead, socket, [socket] { socket->readAll(); });
    QObject::connect(socket, &QTcpSocket::disconnected, socket, &QObject::deleteLater);
    QTimer::singleShot(partingMilliseconds, socket, &QObject::deleteLater);
    socket->flush();
    qRemovePostRoutine(waitForLingering);
    qAddPostRoutine(waitForLingering);
}

} // namespace

DirectLink::DirectLink(QTcpSocket* socket, const Mailbag& bag, QObject* parent)
    : QObject(parent), socket_(socket), bag_(bag), challenge_(randomBytes(secretBytes)) {
    socket_->setParent(this);
    socket_->setReadBufferSize(lengthBytes + largestGreeting);
    const auto begin = [this] {
        socket_->setSocketOption(QAbstractSocket::LowDelayOption, 1);
        send(Frame::Challenge, {{}, challenge_});
    };
    connect(socket_, &QTcpSocket::connected, this, begin);
    connect(socket_, &QTcpSocket::readyRead, this, &DirectLink::read);
    // Queued, since a socket reports a failed write from within the call.
    connect(
        socket_, &QTcpSocket::errorOccurred, this,
        [this] { end(Reception::State::Unreachable, socket_->errorString()); }, Qt::QueuedConnection);
    connect(&silence_, &QTimer::timeout, this, [this] { end(Reception::State::Unreachable); });
    silence_.start(greetingMilliseconds);
    if (socket_->state() == QAbstractSocket::ConnectedState) {
        begin();
    }
}

DirectLink::~DirectLink() {
    socket_->disconnect(this);
    if (trusted_ && socket_->state() == QAbstractSocket::ConnectedState) {
        const QSignalBlocker quiet(this);
        send(Frame::Parting);
        letLinger(socket_);
    }
}

void DirectLink::end(Reception::State why, const QString& detail) {
    if (!std::exchange(ended_, true)) {
        silence_.stop();
        socket_->flush();
        socket_->abort();
        emit ended(why, detail);
        deleteLater();
    }
}

void DirectLink::send(Frame kind, const Sealed& content) {
    if (ended_ || socket_->state() != QAbstractSocket::ConnectedState) {
        return;
    }
    if (socket_->bytesToWrite() > largestBacklog) {
        end(Reception::State::Unreachable);
        return;
    }
    const QByteArray frame = QCborValue(QCborArray{static_cast<int>(kind), content.topic, content.bytes}).toCbor();
    QByteArray length(lengthBytes, '\0');
    qToBigEndian(static_cast<quint32>(frame.size()), length.data());
    socket_->write(length + frame);
}

void DirectLink::read() {
    if (trusted_ && !ended_) {
        silence_.start(silenceMilliseconds);
    }
    while (!ended_ && socket_->bytesAvailable() >= lengthBytes) {
        const qint64 length = qFromBigEndian<quint32>(socket_->peek(lengthBytes).constData());
        if (length > (trusted_ ? largestFrame : largestGreeting) || rate_.isPassedByOneMore()) {
            end(Reception::State::Unreachable);
        } else if (socket_->bytesAvailable() < lengthBytes + length) {
            return;
        } else {
            const QCborArray frame =
                QCborValue::fromCbor(socket_->read(lengthBytes + length).mid(lengthBytes)).toArray();
            const auto kind = static_cast<Frame>(std::min<quint64>(wholeNumberIn(frame[0]), 255));
            const Sealed content{frame[1].toString(), frame[2].toByteArray()};
            trusted_ ? take(kind, content) : greet(kind, content);
        }
    }
}

void DirectLink::greet(Frame kind, const Sealed& content) {
    if (kind == Frame::Challenge && content.bytes.size() == secretBytes && !std::exchange(answered_, true)) {
        send(Frame::Answer, bag_.answerTo(content.bytes));
    } else if (kind == Frame::Answer && answered_ && bag_.isAnswerTo(challenge_, content)) {
        trusted_ = true;
        socket_->setReadBufferSize(2 * largestFrame);
        silence_.start(silenceMilliseconds);
        send(Frame::LastWord, bag_.lastWord());
        deliver();
        emit trusted();
    } else {
        send(Frame::Refusal);
        // An end that gets its own challenge back has been connected to itself, as happens on a port that is not in
        // use.
        const bool itself = socket_->localPort() == socket_->peerPort();
        end((kind == Frame::Answer || kind == Frame::Refusal) && !itself ? Reception::State::Refused
                                                                         : Reception::State::Unreachable);
    }
}

void DirectLink::take(Frame kind, const Sealed& content) {
    switch (kind) {
    case Frame::Message:
        // Only of topics that are in the bag, or a guest could fill the memory.
        if (bag_.letters().contains(content.topic)) {
            known_[content.topic] = content.bytes;
        }
        asked_.removeAll(content.topic);
        emit received(content);
        break;
    case Frame::Wanted:
        owed_.removeAll(content.topic);
        owed_ << content.topic.left(longestTopic);
        owed_ = owed_.last(std::min<qsizetype>(owed_.size(), 4 * piecesAtOnce));
        supply();
        break;
    case Frame::LastWord: lastWord_ = content; break;
    case Frame::Ping: send(Frame::Pong); break;
    case Frame::Pong: unanswered_ = std::max(0, unanswered_ - 1); break;
    case Frame::Refusal: end(Reception::State::Refused); break;
    case Frame::Parting: end(Reception::State::Unreachable); break;
    case Frame::Challenge:
    case Frame::Answer: break;
    }
}

// A piece that this end lacks stays owed: the host may be getting it from another guest.
void DirectLink::supply() {
    for (const QString& topic : QStringList(owed_)) {
        if (const auto piece = bag_.piece(topic)) {
            owed_.removeAll(topic);
            send(Frame::Message, *piece);
        }
    }
}

void DirectLink::deliver() {
    if (!trusted_) {
        return;
    }
    bool sent = false;
    const QMap<QString, QByteArray> letters = bag_.letters();
    for (const auto& [topic, bytes] : letters.asKeyValueRange()) {
        if (std::exchange(known_[topic], bytes) != bytes) {
            send(Frame::Message, {topic, bytes});
            sent = true;
        }
    }
    if (sent) {
        ++unanswered_;
        send(Frame::Ping);
    }
    const QStringList wanted = bag_.piecesWanted();
    for (const QString& topic : wanted) {
        if (!asked_.contains(topic)) {
            send(Frame::Wanted, {topic});
        }
    }
    asked_ = wanted;
    supply();
    socket_->flush(); // before this program paints the move
}

void DirectLink::call(const Sealed& sealed) {
    if (trusted_) {
        send(Frame::Message, sealed);
        socket_->flush();
    }
}

} // namespace hexwright
