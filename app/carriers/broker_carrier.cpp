#include "app/carriers/broker_carrier.h"

#include "app/carriers/broker_text.h"

#include <QSocketNotifier>
#include <QThread>

#include <mosquitto.h>
#include <mqtt_protocol.h>

namespace hexwright {
namespace {

constexpr int keepAliveSeconds = 20;
constexpr int diallingMilliseconds = 10'000;
constexpr int pauseAfterDeclineMilliseconds = 3000;
constexpr quint32 keptSeconds = 90 * 24 * 60 * 60;
constexpr int uploadsAtOnce = 2;
constexpr int firstFailureCode = 0x80;

class MqttProperty {
public:
    MqttProperty(int name, quint32 value) { mosquitto_property_add_int32(&list_, name, value); }
    MqttProperty(const MqttProperty&) = delete;
    MqttProperty& operator=(const MqttProperty&) = delete;
    ~MqttProperty() { mosquitto_property_free_all(&list_); }

    [[nodiscard]] const mosquitto_property* get() const { return list_; }

private:
    mosquitto_property* list_ = nullptr;
};

} // namespace

BrokerCarrier::BrokerCarrier(const Route& route, const Mailbag& bag)
    : Carrier(route, bag), prefix_("hexwright/" + bag.table() + '/') {
    [[maybe_unused]] static const int started = mosquitto_lib_init();
    retry_.setSingleShot(true);
    connect(&retry_, &QTimer::timeout, this, &BrokerCarrier::dial);
    connect(&ticks_, &QTimer::timeout, this, &BrokerCarrier::tick);
    ticks_.start(500);
    retry_.start(0);
}

// A clean end, so that the broker does not make the last word after the goodbye.
BrokerCarrier::~BrokerCarrier() {
    const bool attached = reading_ != nullptr;
    delete reading_;
    delete writing_;
    if (attached) {
        mosquitto_disconnect(client_.get());
    }
}

QByteArray BrokerCarrier::fullTopic(const QString& topic) const {
    return (prefix_ + topic).toUtf8();
}

void BrokerCarrier::dial() {
    // A second client with the same id would eject the first.
    client_.reset(mosquitto_new(("hw" + randomBytes(10).toHex()).constData(), true, this), mosquitto_destroy);
    sinceDialled_.start();
    const Route& to = route();
    const Sealed will = bag().lastWord();
    mosquitto* client = client_.get();
    for (const int code : {mosquitto_int_option(client, MOSQ_OPT_PROTOCOL_VERSION, MQTT_PROTOCOL_V5),
                           mosquitto_int_option(client, MOSQ_OPT_TCP_NODELAY, 1),
                           to.tls ? mosquitto_int_option(client, MOSQ_OPT_TLS_USE_OS_CERTS, 1) : 0,
                           to.user.isEmpty() ? 0
                                             : mosquitto_username_pw_set(client, to.user.toUtf8().constData(),
                                                                         to.password.toUtf8().constData()),
                           mosquitto_will_set(client, fullTopic(will.topic).constData(),
                                              static_cast<int>(will.bytes.size()), will.bytes.constData(), 0, false)}) {
        if (code != MOSQ_ERR_SUCCESS) {
            drop(Reception::State::Refused, BrokerText::failure(code));
            return;
        }
    }
    // Looking the name up and connecting both block, so a thread does that much. It may outlive the carrier.
    const auto failure = std::make_shared<QString>();
    QThread* dialler = QThread::create([held = client_, to, failure] {
        const MqttProperty limit(MQTT_PROP_MAXIMUM_PACKET_SIZE, largestSealed + 1024);
        const int code = mosquitto_connect_bind_v5(held.get(), to.hosts.front().toUtf8().constData(), to.port,
                                                   keepAliveSeconds, nullptr, limit.get());
        *failure = code == MOSQ_ERR_SUCCESS ? QString() : BrokerText::failure(code);
    });
    connect(dialler, &QThread::finished, this, [this, tried = std::weak_ptr(client_), failure] {
        if (client_ != nullptr && tried.lock() == client_) {
            failure->isEmpty() ? attach() : drop(Reception::State::Unreachable, *failure);
        }
    });
    connect(dialler, &QThread::finished, dialler, &QObject::deleteLater);
    dialler->start();
}

void BrokerCarrier::attach() {
    static constexpr auto later = [](void* self, const auto& happening) {
        auto* carrier = static_cast<BrokerCarrier*>(self);
        carrier->happenings_.emplace_back([carrier, happening] { happening(*carrier); });
    };
    mosquitto* client = client_.get();
    mosquitto_connect_v5_callback_set(client, [](mosquitto*, void* self, int reason, int, const mosquitto_property*) {
        later(self, [reason](BrokerCarrier& carrier) { carrier.onAccepted(reason); });
    });
    mosquitto_publish_v5_callback_set(
        client, [](mosquitto*, void* self, int id, int reason, const mosquitto_property*) {
            later(self, [id, reason](BrokerCarrier& carrier) { carrier.onPublished(id, reason); });
        });
    mosquitto_subscribe_callback_set(client, [](mosquitto*, void* self, int, int count, const int* granted) {
        later(self, [reason = count > 0 ? granted[0] : 0](BrokerCarrier& carrier) {
            if (reason >= firstFailureCode) {
                carrier.drop(Reception::State::Declined, BrokerText::reason(reason));
            } else {
                ++carrier.subscribed_;
            }
        });
    });
    mosquitto_message_callback_set(client, [](mosquitto*, void* self, const mosquitto_message* message) {
        const Sealed sealed{QString::fromUtf8(message->topic),
                            QByteArray(static_cast<const char*>(message->payload), message->payloadlen)};
        later(self, [sealed](BrokerCarrier& carrier) { carrier.onMessage(sealed); });
    });
    reading_ = new QSocketNotifier(mosquitto_socket(client), QSocketNotifier::Read, this);
    writing_ = new QSocketNotifier(mosquitto_socket(client), QSocketNotifier::Write, this);
    connect(reading_, &QSocketNotifier::activated, this, &BrokerCarrier::pump);
    connect(writing_, &QSocketNotifier::activated, this, &BrokerCarrier::pump);
    pump();
}

void BrokerCarrier::drop(Reception::State why, const QString& detail) {
    for (QSocketNotifier* notifier : {std::exchange(reading_, nullptr), std::exchange(writing_, nullptr)}) {
        if (notifier != nullptr) {
            notifier->setEnabled(false);
            notifier->deleteLater();
        }
    }
    client_.reset();
    happenings_.clear();
    accepted_ = false;
    subscribed_ = quietTicks_ = 0;
    known_.clear();
    inFlight_.clear();
    uploaded_.clear();
    fetching_.clear();
    retry_.start(std::min(250 * ++failures_, why == Reception::State::Unreachable ? 5000 : 30'000));
    setReception(why, detail);
}

void BrokerCarrier::pump() {
    if (reading_ == nullptr) {
        return;
    }
    const int code = mosquitto_loop(client_.get(), 0, 1);
    const QString failure = code == MOSQ_ERR_SUCCESS ? QString() : BrokerText::failure(code);
    for (const auto& happening : std::exchange(happenings_, {})) {
        if (reading_ != nullptr) {
            happening();
        }
    }
    // Mosquitto's answer to a message past its `message_size_limit` is one that later versions of its library reject.
    if (reading_ != nullptr && code == MOSQ_ERR_PROTOCOL && !inFlight_.isEmpty()) {
        sinceDeclined_.start();
        drop(Reception::State::Declined, BrokerText::reason(MQTT_RC_PACKET_TOO_LARGE));
    } else if (reading_ != nullptr && code != MOSQ_ERR_SUCCESS) {
        drop(Reception::State::Unreachable, failure);
    }
    watchWrites();
}

// While TLS shakes hands the library wants to write and cannot, so then the ticks and the reads drive it.
void BrokerCarrier::watchWrites() {
    if (writing_ != nullptr) {
        writing_->setEnabled(accepted_ && mosquitto_want_write(client_.get()));
    }
}

// Retained messages have no end mark, so the others' letters wait a little before they count as missing.
void BrokerCarrier::tick() {
    if (client_ != nullptr && !accepted_ && sinceDialled_.hasExpired(diallingMilliseconds)) {
        drop(Reception::State::Unreachable, {});
    }
    pump();
    if (accepted_) {
        quietTicks_ += subscribed_ > 0 ? 1 : 0;
        publishLetters(quietTicks_ > 2 && quietTicks_ % 2 == 0);
        exchangePieces();
    }
}

void BrokerCarrier::onAccepted(int reason) {
    if (reason != MQTT_RC_SUCCESS) {
        const bool busy = reason == MQTT_RC_SERVER_UNAVAILABLE || reason == MQTT_RC_SERVER_BUSY;
        drop(busy ? Reception::State::Unreachable : Reception::State::Refused, BrokerText::reason(reason));
        return;
    }
    accepted_ = true;
    subscribe(letterTopics + QString('#'));
    subscribe(callTopics + QString('#'));
    noteSuccess();
    deliver();
    emit met();
}

void BrokerCarrier::onPublished(int id, int reason) {
    const QString topic = inFlight_.take(id);
    if (topic.isEmpty()) {
        return;
    }
    if (reason >= firstFailureCode) {
        known_.remove(topic);
        uploaded_.remove(topic);
        sinceDeclined_.start();
        setReception(Reception::State::Declined, BrokerText::reason(reason));
        return;
    }
    failures_ = 0;
    noteSuccess();
    deliver();
}

// What was declined has first to be tried again.
void BrokerCarrier::noteSuccess() {
    if (reception().state != Reception::State::Declined || !sinceDeclined_.isValid() ||
        sinceDeclined_.hasExpired(2 * pauseAfterDeclineMilliseconds)) {
        setReception(Reception::State::Connected);
    }
}

void BrokerCarrier::onMessage(const Sealed& sealed) {
    if (rate_.isPassedByOneMore()) {
        drop(Reception::State::Unreachable, {});
        return;
    }
    const QString topic = sealed.topic.mid(prefix_.size());
    if (bag().letters().contains(topic) || (topic.startsWith(letterTopics) && known_.size() < 64)) {
        known_[topic] = sealed.bytes;
    }
    emit received({topic, sealed.bytes});
}

void BrokerCarrier::subscribe(const QString& topic) {
    mosquitto_subscribe_v5(client_.get(), nullptr, fullTopic(topic).constData(), 1, MQTT_SUB_OPT_NO_LOCAL, nullptr);
}

void BrokerCarrier::publish(const Sealed& sealed) {
    const bool kept = !sealed.topic.startsWith(callTopics);
    const MqttProperty expiry(MQTT_PROP_MESSAGE_EXPIRY_INTERVAL, keptSeconds);
    int id = 0;
    const int code = mosquitto_publish_v5(client_.get(), &id, fullTopic(sealed.topic).constData(),
                                          static_cast<int>(sealed.bytes.size()), sealed.bytes.constData(), kept ? 1 : 0,
                                          kept, expiry.get());
    if (code == MOSQ_ERR_OVERSIZE_PACKET || code == MOSQ_ERR_QOS_NOT_SUPPORTED) {
        sinceDeclined_.start();
        setReception(Reception::State::Declined, BrokerText::failure(code));
    } else if (kept) { // any other failure is the connection's, which the next pump finds
        inFlight_[id] = sealed.topic;
    }
    watchWrites();
}

// One of a topic at a time: those that are overtaken meanwhile are never sent.
void BrokerCarrier::publishLetters(bool othersToo) {
    const bool resting = sinceDeclined_.isValid() && !sinceDeclined_.hasExpired(pauseAfterDeclineMilliseconds);
    const QMap<QString, QByteArray> letters = bag().letters();
    for (const auto& [topic, bytes] : letters.asKeyValueRange()) {
        const bool due = known_.value(topic) != bytes && (othersToo || bag().isOwnLetter(topic));
        if (accepted_ && due && (!resting || othersToo) && inFlight_.key(topic, -1) < 0) {
            known_[topic] = bytes;
            publish({topic, bytes});
        }
    }
}

void BrokerCarrier::exchangePieces() {
    const QStringList wanted = bag().piecesWanted();
    for (const QString& topic : fetching_) {
        if (!wanted.contains(topic)) {
            mosquitto_unsubscribe(client_.get(), nullptr, fullTopic(topic).constData());
        }
    }
    for (const QString& topic : wanted) {
        if (!fetching_.contains(topic)) {
            subscribe(topic);
        }
    }
    fetching_ = wanted;
    watchWrites();

    const auto mayUpload = [this] {
        return accepted_ && (!sinceDeclined_.isValid() || sinceDeclined_.hasExpired(pauseAfterDeclineMilliseconds)) &&
               std::ranges::count_if(inFlight_, [](const QString& topic) { return topic.startsWith(pieceTopics); }) <
                   uploadsAtOnce;
    };
    for (const QString& topic : mayUpload() ? bag().piecesOnOffer() : QStringList()) {
        if (const auto piece = !uploaded_.contains(topic) && mayUpload() ? bag().piece(topic) : std::nullopt) {
            publish(*piece);
            if (inFlight_.key(topic, -1) >= 0) {
                uploaded_ << topic;
            }
        }
    }
}

void BrokerCarrier::deliver() {
    if (accepted_) {
        publishLetters(false);
        exchangePieces();
    }
}

void BrokerCarrier::call(const Sealed& sealed) {
    if (accepted_) {
        publish(sealed);
    }
}

// Anybody who can write to the broker can erase a piece, and seldom only one. While uploads go on, it is just slow.
void BrokerCarrier::offerAgain(const QString& topic) {
    const auto isOfThatFile = [file = topic.section('/', 0, 1)](const QString& other) {
        return other.startsWith(file);
    };
    if (uploaded_.contains(topic) && std::ranges::none_of(inFlight_, isOfThatFile)) {
        uploaded_.removeIf(isOfThatFile);
        deliver();
    }
}

bool BrokerCarrier::isIdle() const {
    const QMap<QString, QByteArray>& letters = bag().letters();
    return accepted_ && inFlight_.isEmpty() &&
           std::all_of(letters.keyBegin(), letters.keyEnd(), [&](const QString& topic) {
               return !bag().isOwnLetter(topic) || known_.value(topic) == letters[topic];
           });
}

} // namespace hexwright
