#include "tests/network/tables.h"

#include <QBuffer>
#include <QImage>
#include <QTcpServer>
#include <QTcpSocket>
#include <QTest>

namespace hexwright::test {
namespace {

Program granted(Program program, const QString& refusal) {
    if (!program) {
        throw std::runtime_error(refusal.toStdString());
    }
    return program;
}

} // namespace

Route onLoopback() {
    return Route::listening("127.0.0.1").value();
}

quint16 freePort() {
    QTcpServer server;
    server.listen(QHostAddress::LocalHost);
    return server.serverPort();
}

Program hosting(const GameRecord& record, const Route& route, const std::vector<PackFile>& packs, bool lobby) {
    QString refusal;
    RemoteGame::Setting setting{record, packs, {}, lobby};
    for (const Seat seat : record.rules->seats - Seat{0}) {
        setting.forGuests |= record.computers[seat] ? Seats() : seat;
    }
    setting.record.people[Seat{0}].name = "Ania";
    Program host = RemoteGame::host(Journal::forHost(route), setting, "Ania", refusal);
    return granted(std::move(host), refusal);
}

Program joining(const RemoteGame& host, const RemoteGame::Part& part) {
    QString refusal;
    const Invitation invitation = Invitation::read(host.journal().invitation.link()).value();
    Program guest = RemoteGame::join(Journal::forGuest(invitation), part, refusal);
    guest = granted(std::move(guest), refusal);
    guest->connectOn();
    return guest;
}

void reopen(Program& program) {
    const QString id = program->me();
    program.reset();
    QString refusal;
    program = RemoteGame::open(id, refusal);
    program = granted(std::move(program), refusal);
    program->connectOn();
}

bool mail(RemoteGame& from, RemoteGame& to) {
    return to.take(TurnFile::read(from.turnFile()).value());
}

void mailAround(const std::vector<RemoteGame*>& programs) {
    for (std::size_t i = 0; i < 2 * programs.size(); ++i) {
        mail(*programs[i % programs.size()], *programs[(i + 1) % programs.size()]);
    }
}

bool actAtRandom(RemoteGame& game, Random& random) {
    Match* match = game.match().get();
    const std::vector<Action> legal = match != nullptr ? match->actionsFor(match->seatHere()) : std::vector<Action>();
    return !legal.empty() && !match->submit(match->seatHere(), match->decisionNumber(),
                                            legal[random.below(static_cast<int>(legal.size()))]);
}

QStringList historyOf(const RemoteGame& game) {
    QStringList actions;
    for (const Decision& decision : game.match() ? game.match()->record().decisions : std::vector<Decision>()) {
        actions << QString::fromStdString(decision.text);
    }
    return actions;
}

PackFile picturedFaction(const PackFolder& folder, const QString& id, int pictures, int bytes) {
    QString text = "format: 1\n# A designer's comment\nid: " + id + "\nname: Rats\ntiles:\n  - {id: hq, type: hq}\n";
    Random random(1);
    for (int number = 0; number < pictures; ++number) {
        QImage image(512, std::max(1, bytes / (3 * 512)), QImage::Format_RGB32);
        std::generate_n(reinterpret_cast<quint32*>(image.bits()), image.sizeInBytes() / 4,
                        [&] { return static_cast<quint32>(random.next()) | 0xFF000000U; });
        QBuffer png;
        image.save(&png, "PNG", 100);
        folder.write(QString("art/%1.png").arg(number), png.data());
        text += QString("  - {id: rat-%1, type: warrior, count: 3, initiative: [2], edges: {front: {melee: 1}}, "
                        "picture: art/%1.png}\n")
                    .arg(number);
    }
    return loadPackFile(folder.write(id + ".yaml", text.toUtf8()));
}

Broker::Broker(const QByteArray& more) {
    // Started by root it would become another user, who cannot read the tests' folders.
    folder_.write("mosquitto.conf",
                  "user root\nlistener " + QByteArray::number(port_) + " 127.0.0.1\n" + forTools(more).toUtf8());
    start();
}

void Broker::start() {
    process_.emplace("/usr/sbin/mosquitto", QStringList{"-c", folder_.filePath("mosquitto.conf")});
    const auto answers = [this] {
        QTcpSocket probe;
        probe.connectToHost(QHostAddress::LocalHost, port_);
        return probe.waitForConnected(1000);
    };
    if (!QTest::qWaitFor(answers, 20'000)) {
        throw std::runtime_error("Mosquitto does not start: " + process_->log().toStdString());
    }
}

QString Broker::url(const QString& login) const {
    return "mqtt://" + login + (login.isEmpty() ? "" : "@") + "127.0.0.1:" + QString::number(port_);
}

} // namespace hexwright::test
