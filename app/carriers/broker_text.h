#pragma once

#include <QCoreApplication>

namespace hexwright {

// The causes of trouble with a broker, in the user's language. Mosquitto has them in English only.
class BrokerText {
    Q_DECLARE_TR_FUNCTIONS(BrokerText)
public:
    // An MQTT 5 reason code, which the broker has sent.
    static QString reason(int code);
    // What a call of the library has returned. Ask at once, on the same thread: it may stand for `errno`.
    static QString failure(int code);
};

} // namespace hexwright
