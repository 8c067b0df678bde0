#pragma once

#include "app/carriers/carrier.h"

#include <QTimer>

class QTcpSocket;

namespace hexwright {

// One connection between a host and a guest. Until the other end has answered a random challenge under the seal it is
// told nothing, and may send only a few bytes.
class DirectLink final : public QObject {
    Q_OBJECT
public:
    // It takes the socket, which is connected or on its way.
    DirectLink(QTcpSocket* socket, const Mailbag& bag, QObject* parent);
    ~DirectLink() override;

    [[nodiscard]] bool isTrusted() const { return trusted_; }
    [[nodiscard]] bool isIdle() const { return trusted_ && unanswered_ == 0; }
    [[nodiscard]] const Sealed& lastWord() const { return lastWord_; }

    void deliver();
    void call(const Sealed& sealed);
    // `ended` follows, and then the link deletes itself.
    void end(Reception::State why, const QString& detail = {});

signals:
    void trusted();
    void received(const hexwright::Sealed& sealed);
    void ended(hexwright::Reception::State why, const QString& detail);

private:
    enum class Frame : std::uint8_t { Challenge, Answer, Refusal, Message, Wanted, LastWord, Ping, Pong, Parting };

    void send(Frame kind, const Sealed& content = {});
    void read();
    void greet(Frame kind, const Sealed& content);
    void take(Frame kind, const Sealed& content);
    void supply();

    QTcpSocket* socket_;
    const Mailbag& bag_;
    QByteArray challenge_;
    bool answered_ = false;
    bool trusted_ = false;
    bool ended_ = false;
    QTimer silence_;
    RateLimit rate_;
    int unanswered_ = 0;              // pings
    QMap<QString, QByteArray> known_; // the letters that the other end has
    QStringList asked_;               // pieces, of the other end
    QStringList owed_;                // and by it
    Sealed lastWord_;
};

} // namespace hexwright
