#include "app/carriers/invitation.h"

#include "app/carriers/cbor.h"
#include "app/carriers/sealing.h"

#include <QCborArray>
#include <QHostAddress>
#include <QRegularExpression>
#include <QUrl>

namespace hexwright {
namespace {

constexpr QLatin1StringView linkStart{"hexwright://join/"};
constexpr qsizetype longestLink = 4000;
constexpr qsizetype checksumBytes = 4;
constexpr qsizetype mostAddresses = 8;
constexpr auto linkAlphabet = QByteArray::Base64UrlEncoding | QByteArray::OmitTrailingEquals;

QByteArray checksumOf(const QByteArray& bytes) {
    return digestOf(bytes, 16).first(checksumBytes);
}

bool isFitToCall(const Route& route) {
    const auto isAddress = [](const QString& host) { return !QHostAddress(host).isNull(); };
    switch (route.kind) {
    case Route::Kind::Direct:
        return route.port != 0 && !route.hosts.isEmpty() && route.hosts.size() <= mostAddresses &&
               std::ranges::all_of(route.hosts, isAddress);
    case Route::Kind::Broker: {
        QUrl url;
        url.setHost(route.hosts.value(0), QUrl::StrictMode);
        return route.port != 0 && route.hosts.size() == 1 && !url.host().isEmpty();
    }
    case Route::Kind::Files: break;
    }
    return true;
}

} // namespace

std::optional<Route> Route::listening(const QString& address) {
    static const QRegularExpression parts(R"(\A(?:(\d{1,5})|(?:\[(.+)\]|([^:]*))(?::(\d{1,5}))?)\z)");
    const QString text = address.trimmed();
    const QRegularExpressionMatch match = parts.match(text);
    const QString name = match.hasMatch() ? match.captured(2) + match.captured(3) : text; // or else "::1"
    const uint port = (match.captured(1) + match.captured(4)).toUInt();
    const QHostAddress host = name == "localhost" ? QHostAddress(QHostAddress::LocalHost) : QHostAddress(name);
    if (port > 65535 || (!name.isEmpty() && host.isNull())) {
        return std::nullopt;
    }
    const bool all = name.isEmpty() || host == QHostAddress::AnyIPv4 || host == QHostAddress::AnyIPv6;
    return Route{Kind::Direct, all ? QStringList() : QStringList(host.toString()), static_cast<quint16>(port)};
}

std::optional<Route> Route::broker(const QString& url) {
    const QUrl parsed(url.contains("://") ? url.trimmed() : "mqtt://" + url.trimmed());
    const bool tls = parsed.scheme() == "mqtts";
    const Route route{Kind::Broker,
                      {parsed.host(QUrl::EncodeUnicode)},
                      static_cast<quint16>(parsed.port(tls ? 8883 : 1883)),
                      tls,
                      parsed.userName(),
                      parsed.password()};
    const bool plain = parsed.isValid() && (tls || parsed.scheme() == "mqtt") && parsed.path().size() <= 1 &&
                       !parsed.hasQuery() && !parsed.hasFragment() && url.size() < longestLink / 8;
    return plain && isFitToCall(route) ? std::optional(route) : std::nullopt;
}

QString Route::place() const {
    QStringList places;
    for (const QString& host : hosts.isEmpty() ? QStringList(QString()) : hosts) {
        places << (host.contains(':') ? '[' + host + ']' : host) + ':' + QString::number(port);
    }
    return places.join(", ");
}

QString Invitation::link() const {
    const QByteArray bytes =
        QCborValue(QCborArray{secret, QByteArray::fromHex(host.toLatin1()), static_cast<int>(route.kind),
                              QCborArray::fromStringList(route.hosts), route.port, route.tls, route.user,
                              route.password})
            .toCbor();
    // Hexadecimal at the end, since messengers leave a last hyphen out of a link.
    return linkStart + QString::fromLatin1(bytes.toBase64(linkAlphabet) + checksumOf(bytes).toHex());
}

bool Invitation::looksLikeOne(const QString& text) {
    return text.contains("hexwright:", Qt::CaseInsensitive) && text.contains("/join/");
}

std::optional<Invitation> Invitation::read(const QString& link) {
    static const QRegularExpression added(R"([\s<>"'“”„\x{200B}\x{00AD}])",
                                          QRegularExpression::UseUnicodePropertiesOption);
    static const QRegularExpression form(QString(linkStart) + "([A-Za-z0-9_-]+)([0-9a-f]{8})",
                                         QRegularExpression::CaseInsensitiveOption);
    const QString text = link.left(longestLink);
    for (const QString& candidate : {text, QString(text).remove(added)}) {
        const QRegularExpressionMatch match = form.match(candidate);
        const QByteArray bytes = QByteArray::fromBase64(match.captured(1).toLatin1(), linkAlphabet);
        if (checksumOf(bytes).toHex() != match.captured(2).toLatin1()) {
            continue;
        }
        const QCborArray parts = QCborValue::fromCbor(bytes).toArray();
        const qint64 kind = wholeNumberIn(parts[2]);
        Invitation read{parts[0].toByteArray(),
                        QString::fromLatin1(parts[1].toByteArray().toHex()),
                        {static_cast<Route::Kind>(kind),
                         {},
                         static_cast<quint16>(wholeNumberIn(parts[4])),
                         parts[5].toBool(),
                         parts[6].toString(),
                         parts[7].toString()}};
        for (const QCborValue host : parts[3].toArray()) {
            read.route.hosts << host.toString();
        }
        if (read.secret.size() == secretBytes && isHexName(read.host) && kind >= 0 &&
            kind <= static_cast<int>(Route::Kind::Files) && isFitToCall(read.route)) {
            return read;
        }
    }
    return std::nullopt;
}

} // namespace hexwright
