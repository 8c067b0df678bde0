#pragma once

#include "app/carriers/carrier.h"

#include <QElapsedTimer>
#include <QSet>
#include <QTimer>

class QSocketNotifier;
struct mosquitto;

namespace hexwright {

// Letters and pieces are retained MQTT 5 messages. The broker is only a cache: whoever sees that it lacks a letter, or
// holds an older one, publishes it again.
class BrokerCarrier final : public Carrier {
public:
    BrokerCarrier(const Route& route, const Mailbag& bag);
    ~BrokerCarrier() override;

    void deliver() override;
    void call(const Sealed& sealed) override;
    void offerAgain(const QString& topic) override;
    [[nodiscard]] bool isIdle() const override;

private:
    void dial();
    void attach();
    void pump();
    void tick();
    void drop(Reception::State why, const QString& detail);
    void onAccepted(int reason);
    void onPublished(int id, int reason);
    void noteSuccess();
    void onMessage(const Sealed& sealed);
    void publishLetters(bool othersToo);
    void exchangePieces();
    void publish(const Sealed& sealed);
    void subscribe(const QString& topic);
    void watchWrites();
    [[nodiscard]] QByteArray fullTopic(const QString& topic) const;

    QString prefix_;
    std::shared_ptr<mosquitto> client_;
    QSocketNotifier* reading_ = nullptr; // null while the connection is being made
    QSocketNotifier* writing_ = nullptr;
    std::vector<std::function<void()>> happenings_; // what the library's callbacks leave for when it has returned
    QTimer retry_;
    QTimer ticks_;
    QElapsedTimer sinceDialled_;
    RateLimit rate_;
    int failures_ = 0;
    bool accepted_ = false;
    int subscribed_ = 0;              // subscriptions that the broker has confirmed
    int quietTicks_ = 0;              // since it confirmed the first
    QElapsedTimer sinceDeclined_;     // nothing is published for a while after that
    QMap<QString, QByteArray> known_; // the letters that the broker has
    QMap<int, QString> inFlight_;     // topics, by message id
    QSet<QString> uploaded_;
    QStringList fetching_;
};

} // namespace hexwright
