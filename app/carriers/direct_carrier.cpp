#include "app/carriers/direct_carrier.h"

#include "app/carriers/direct_link.h"

#include <QNetworkInterface>
#include <QNetworkProxy>
#include <QTcpServer>
#include <QTcpSocket>

namespace hexwright {
namespace {

constexpr int mostGuestLinks = 24;
constexpr int mostStrangers = 16;

// IPv4 first, and last the loopback, for a guest at this very computer.
QStringList ownAddresses() {
    QStringList four;
    QStringList six;
    for (const QHostAddress& address : QNetworkInterface::allAddresses()) {
        if (!address.isLoopback() && !address.isLinkLocal()) {
            (address.protocol() == QAbstractSocket::IPv4Protocol ? four : six) << address.toString();
        }
    }
    return (four + six).mid(0, 7) << "127.0.0.1";
}

} // namespace

DirectCarrier::DirectCarrier(const Route& route, bool hosting, const Mailbag& bag)
    : Carrier(route, bag), asked_(route) {
    retry_.setSingleShot(true);
    connect(&retry_, &QTimer::timeout, this, hosting ? &DirectCarrier::listen : &DirectCarrier::dial);
    if (!hosting) {
        dial();
        return;
    }
    server_ = new QTcpServer(this);
    server_->setProxy(QNetworkProxy::NoProxy);
    connect(server_, &QTcpServer::newConnection, this, &DirectCarrier::admit);
    // The server stops at such an error, as when the system has no more descriptors.
    connect(server_, &QTcpServer::acceptError, this,
            [this] { QTimer::singleShot(1000, server_, &QTcpServer::resumeAccepting); });
    listen();
}

DirectCarrier::~DirectCarrier() {
    qDeleteAll(links_);
}

void DirectCarrier::listen() {
    const bool listens = server_->listen(
        asked_.hosts.isEmpty() ? QHostAddress(QHostAddress::Any) : QHostAddress(asked_.hosts.front()), asked_.port);
    setRoute({Route::Kind::Direct, asked_.hosts.isEmpty() ? ownAddresses() : asked_.hosts,
              listens ? server_->serverPort() : asked_.port});
    if (listens) {
        setReception(Reception::State::Connected);
    } else {
        setReception(Reception::State::CannotListen, server_->errorString());
        retry_.start(1000);
    }
}

// The stranger who has waited longest makes room, so that idle connections cannot keep a guest out.
void DirectCarrier::admit() {
    while (QTcpSocket* socket = server_->nextPendingConnection()) {
        const auto guests = std::ranges::count_if(links_, &DirectLink::isTrusted);
        if (guests >= mostGuestLinks) {
            socket->abort();
            socket->deleteLater();
            continue;
        }
        if (links_.size() - guests >= mostStrangers) {
            (*std::ranges::find_if_not(links_, &DirectLink::isTrusted))->end(Reception::State::Unreachable);
        }
        add(new DirectLink(socket, bag(), this));
    }
}

void DirectCarrier::dial() {
    refused_ = false;
    for (const QString& host : asked_.hosts) {
        auto* socket = new QTcpSocket;
        socket->setProxy(QNetworkProxy::NoProxy);
        add(new DirectLink(socket, bag(), this));
        socket->connectToHost(QHostAddress(host), asked_.port);
    }
}

void DirectCarrier::add(DirectLink* link) {
    links_ << link;
    connect(link, &DirectLink::ended, this,
            [this, link](Reception::State why, const QString& detail) { remove(link, why, detail); });
    connect(link, &DirectLink::received, this, [this, link](const Sealed& sealed) {
        for (DirectLink* other : sealed.topic.startsWith(callTopics) ? QList(links_) : QList<DirectLink*>()) {
            if (other != link && sealed.bytes.size() < 1024) {
                other->call(sealed);
            }
        }
        emit received(sealed);
    });
    connect(link, &DirectLink::trusted, this, [this, link] {
        for (DirectLink* other : server_ == nullptr ? QList(links_) : QList<DirectLink*>()) {
            if (other != link) {
                other->end(Reception::State::Unreachable);
            }
        }
        failures_ = 0;
        refused_ = false;
        setReception(Reception::State::Connected);
        emit met();
    });
}

void DirectCarrier::remove(DirectLink* link, Reception::State why, const QString& detail) {
    links_.removeAll(link);
    if (server_ != nullptr) {
        if (const Sealed& word = link->lastWord(); word.topic.startsWith(callTopics) && word.bytes.size() < 1024) {
            call(word);
            emit received(word);
        }
        return;
    }
    refused_ = refused_ || why == Reception::State::Refused;
    if (links_.isEmpty()) {
        retry_.start(std::min(250 * ++failures_, 3000));
        setReception(refused_ ? Reception::State::Refused : Reception::State::Unreachable, detail);
    }
}

void DirectCarrier::deliver() {
    for (DirectLink* link : QList(links_)) {
        link->deliver();
    }
}

void DirectCarrier::call(const Sealed& sealed) {
    for (DirectLink* link : QList(links_)) {
        link->call(sealed);
    }
}

bool DirectCarrier::isIdle() const {
    return reception().state == Reception::State::Connected &&
           std::ranges::all_of(links_, [](const DirectLink* link) { return !link->isTrusted() || link->isIdle(); });
}

} // namespace hexwright
