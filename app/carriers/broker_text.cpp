#include "app/carriers/broker_text.h"

#include <mosquitto.h>
#include <mqtt_protocol.h>

#include <cerrno>
#include <system_error>

namespace hexwright {

QString BrokerText::reason(int code) {
    switch (code) {
    case MQTT_RC_BAD_USERNAME_OR_PASSWORD: return tr("wrong user name or password");
    case MQTT_RC_NOT_AUTHORIZED: return tr("no permission");
    case MQTT_RC_BANNED: return tr("this user is banned");
    case MQTT_RC_UNSUPPORTED_PROTOCOL_VERSION: return tr("it does not know MQTT 5");
    case MQTT_RC_SERVER_UNAVAILABLE:
    case MQTT_RC_SERVER_BUSY: return tr("it is busy");
    case MQTT_RC_PACKET_TOO_LARGE: return tr("a message is too large for it");
    case MQTT_RC_QUOTA_EXCEEDED:
    case MQTT_RC_CONNECTION_RATE_EXCEEDED: return tr("one of its limits has been reached");
    case MQTT_RC_RETAIN_NOT_SUPPORTED: return tr("it keeps no messages");
    case MQTT_RC_QOS_NOT_SUPPORTED: return tr("it confirms no messages");
    default: return tr("MQTT code %1").arg(code);
    }
}

QString BrokerText::failure(int code) {
    // On Windows the library also puts Winsock's numbers in `errno`.
    constexpr int firstOfWinsock = 10'000;
    constexpr int refusedOfWinsock = 10'061;
    if (const int cause = errno; code == MOSQ_ERR_ERRNO) {
        const std::error_category& names = cause < firstOfWinsock ? std::generic_category() : std::system_category();
        return cause == ECONNREFUSED || cause == refusedOfWinsock ? tr("nothing listens at that port")
               : cause == EPROTO                                  ? failure(MOSQ_ERR_TLS)
                                                                  : QString::fromStdString(names.message(cause));
    }
    switch (code) {
    case MOSQ_ERR_OVERSIZE_PACKET: return reason(MQTT_RC_PACKET_TOO_LARGE);
    case MOSQ_ERR_QOS_NOT_SUPPORTED: return reason(MQTT_RC_QOS_NOT_SUPPORTED);
    case MOSQ_ERR_EAI: return tr("no computer of that name was found");
    case MOSQ_ERR_TLS: return tr("it has no TLS there, or its certificate is not trusted");
    case MOSQ_ERR_PROTOCOL:
    case MOSQ_ERR_MALFORMED_PACKET: return tr("its answer makes no sense");
    case MOSQ_ERR_NO_CONN:
    case MOSQ_ERR_CONN_LOST:
    case MOSQ_ERR_KEEPALIVE: return tr("the connection was lost");
    default: return QString::fromLocal8Bit(mosquitto_strerror(code));
    }
}

} // namespace hexwright
