#pragma once

#include <QStringList>

#include <optional>

namespace hexwright {

// How a table's messages travel. A file can always be used besides.
struct Route {
    enum class Kind : std::uint8_t { Direct, Broker, Files };

    Kind kind = Kind::Direct;
    QStringList hosts; // the host's addresses, or the broker's name
    quint16 port = 0;
    bool tls = false;
    QString user;
    QString password;

    // What a host listens on: "192.168.1.5:7000", "[::1]:7000", "localhost", ":7000" or nothing. With no address it is
    // all of this computer's, and with no port a free one.
    static std::optional<Route> listening(const QString& address);
    // "mqtt://user:password@host:port", or "mqtts://…" for TLS.
    static std::optional<Route> broker(const QString& url);

    // Without the login, so that it may be shown.
    [[nodiscard]] QString place() const;
    bool operator==(const Route&) const = default;
};

// All that a guest needs.
struct Invitation {
    QByteArray secret;
    QString host; // the id of the host's key, so that no guest can speak for the table
    Route route;

    [[nodiscard]] QString link() const;
    // It bears the spaces, line breaks and quotation marks that mail adds. Nothing if it is cut short or changed.
    static std::optional<Invitation> read(const QString& link);
    // Damaged or not. Such a text is never repeated in a message.
    static bool looksLikeOne(const QString& text);
    bool operator==(const Invitation&) const = default;
};

} // namespace hexwright
