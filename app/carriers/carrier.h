#pragma once

#include "app/carriers/invitation.h"
#include "app/carriers/sealing.h"

#include <QDeadlineTimer>
#include <QMap>
#include <QObject>

namespace hexwright {

// Letters are kept, and a newer one takes the place of an older. Pieces of files are fetched one by one. A call, which
// tells who is there, is heard only by those who are.
inline constexpr QLatin1StringView letterTopics{"letter/"};
inline constexpr QLatin1StringView pieceTopics{"piece/"};
inline constexpr QLatin1StringView callTopics{"call/"};
constexpr int piecesAtOnce = 4;

// Counts what a connection brings.
class RateLimit {
public:
    [[nodiscard]] bool isPassedByOneMore() {
        if (second_.hasExpired()) {
            second_.setRemainingTime(1000);
            count_ = 0;
        }
        return ++count_ > mostInASecond;
    }

private:
    static constexpr int mostInASecond = 2000;

    QDeadlineTimer second_;
    int count_ = 0;
};

// All that a carrier knows of a game.
class Mailbag {
public:
    virtual ~Mailbag() = default;

    [[nodiscard]] virtual const QString& table() const = 0;
    // Everybody's newest, by topic.
    [[nodiscard]] virtual const QMap<QString, QByteArray>& letters() const = 0;
    [[nodiscard]] virtual bool isOwnLetter(const QString& topic) const = 0;
    [[nodiscard]] virtual std::optional<Sealed> piece(const QString& topic) const = 0;
    // This program's own, that somebody may still need.
    [[nodiscard]] virtual QStringList piecesOnOffer() const = 0;
    // No more than `piecesAtOnce`.
    [[nodiscard]] virtual QStringList piecesWanted() const = 0;
    // The call that others make for this program if it is cut off.
    [[nodiscard]] virtual Sealed lastWord() const = 0;
    // With these two a direct link's ends show that they have the invitation, and which of them is the host.
    [[nodiscard]] virtual Sealed answerTo(const QByteArray& challenge) const = 0;
    [[nodiscard]] virtual bool isAnswerTo(const QByteArray& challenge, const Sealed& answer) const = 0;
};

struct Reception {
    enum class State : std::uint8_t {
        Calling,
        Connected, // or listening
        Unreachable,
        CannotListen,
        Refused,  // the invitation, or the broker's login
        Declined, // the broker does not take some message
    };

    State state = State::Calling;
    QString detail; // the cause, if one is known
    bool operator==(const Reception&) const = default;
};

// Takes sealed messages to the other programs of a table, and keeps trying for as long as it lives.
class Carrier : public QObject {
    Q_OBJECT
public:
    // The bag must outlive it. A host of a direct route has tried to listen by the time this returns. Null for files.
    static std::unique_ptr<Carrier> on(const Route& route, bool hosting, const Mailbag& bag);

    // The bag has changed.
    virtual void deliver() = 0;
    virtual void call(const Sealed& sealed) = 0;
    // Somebody has waited in vain for that piece.
    virtual void offerAgain(const QString& /*topic*/) {}
    // Connected, and all that was sent is known to have arrived at the other end.
    [[nodiscard]] virtual bool isIdle() const = 0;
    // As guests need it.
    [[nodiscard]] const Route& route() const { return route_; }
    [[nodiscard]] const Reception& reception() const { return reception_; }

signals:
    void received(const hexwright::Sealed& sealed);
    void met(); // somebody new may be listening
    void receptionChanged();

protected:
    Carrier(Route route, const Mailbag& bag) : route_(std::move(route)), bag_(bag) {}

    [[nodiscard]] const Mailbag& bag() const { return bag_; }
    void setRoute(Route route) { route_ = std::move(route); }
    void setReception(Reception::State state, const QString& detail = {});

private:
    Route route_;
    const Mailbag& bag_;
    Reception reception_;
};

} // namespace hexwright
