#include "app/remote/remote_text.h"
#include "tests/network/tables.h"
#include "tests/support/games.h"
#include "tests/support/golden.h"
#include "tests/support/records.h"
#include "tests/support/registry.h"

#include <QRegularExpression>
#include <QTcpSocket>
#include <QTest>

namespace hexwright::test {

// Programs in one process, over real sockets of the loopback.
class CarriersTest : public QObject {
    Q_OBJECT

    static constexpr int patience = 60'000;

    static bool play(const std::vector<Program*>& programs, int turns) {
        Random random(1);
        return QTest::qWaitFor(
            [&] {
                for (Program* program : programs) {
                    while ((*program)->match() && (*program)->match()->state().turn.number < turns &&
                           actAtRandom(**program, random)) {
                    }
                }
                return std::ranges::all_of(programs, [&](Program* program) {
                    return (*program)->match() && (*program)->match()->state().turn.number >= turns;
                });
            },
            patience);
    }

    static Reception::State stateOf(const RemoteGame& game) { return game.post().carrier()->reception().state; }

    static void addCarriers() {
        QTest::addColumn<bool>("direct");
        QTest::newRow("direct") << true;
        QTest::newRow("broker") << false;
    }

private slots:
    void picturesChatAndPresenceReachEverybody_data() { addCarriers(); }

    void picturesChatAndPresenceReachEverybody() {
        QFETCH(bool, direct);
        const Broker broker;
        const PackFolder folder;
        Program host = hosting(gameFrom(duelText), direct ? onLoopback() : broker.route(), {}, true);
        Program guest = joining(*host, {"Ben"});
        Program watcher = joining(*host, {"Dorota", true});
        QTRY_VERIFY_WITH_TIMEOUT(guest->record() != nullptr, patience);
        guest->choose(picturedFaction(folder, "rats", 6, 400'000));
        QTRY_VERIFY_WITH_TIMEOUT(host->mayStart() && host->table()->parcels.size() == 1, patience);
        host->start();
        QVERIFY(play({&host, &guest, &watcher}, 4));
        QTRY_VERIFY_WITH_TIMEOUT(watcher->shelf().isWhole(host->table()->parcels[0]), patience);

        guest->say("Dzień dobry");
        QTRY_COMPARE_WITH_TIMEOUT(watcher->unreadRemarks(), 1, patience);
        QCOMPARE(watcher->talk().front().remark.text, "Dzień dobry");
        const QString ben = guest->me();
        QTRY_COMPARE_WITH_TIMEOUT(watcher->post().presenceOf(ben), Presence::Here, patience);
        QTRY_VERIFY_WITH_TIMEOUT(host->post().isIdle() && guest->post().isIdle(), patience);
        guest.reset();
        QTRY_COMPARE_WITH_TIMEOUT(watcher->post().presenceOf(ben), Presence::Gone, patience);
    }

    void eitherSideComesBack_data() { addCarriers(); }

    void eitherSideComesBack() {
        QFETCH(bool, direct);
        Broker broker;
        Program host = hosting(gameFrom(duelText), direct ? onLoopback() : broker.route());
        Program guest = joining(*host, {"Ben"});
        QVERIFY(play({&host, &guest}, 2));
        reopen(host);
        QVERIFY(play({&host, &guest}, 4));
        broker.kill();
        reopen(guest);
        broker.start();
        QVERIFY(play({&host, &guest}, 6));
        QCOMPARE(historyOf(*guest), historyOf(*host));
    }

    void throughABrokerTheyNeedNeverBeThereTogether() {
        const Broker broker;
        Program host = hosting(gameFrom(duelText), broker.route());
        const Invitation invitation = host->journal().invitation;
        std::array<QString, 2> ids{host->me()};
        QTRY_VERIFY_WITH_TIMEOUT(host->post().isIdle(), patience);
        host.reset();
        QString refusal;
        Program one = RemoteGame::join(Journal::forGuest(invitation), {"Ben"}, refusal);
        ids[1] = one->me();
        one->connectOn();
        QTRY_VERIFY_WITH_TIMEOUT(one->record() != nullptr && one->post().isIdle(), patience);
        Random random(1);
        for (int day = 0; day < 4; ++day) {
            one.reset();
            one = RemoteGame::open(ids[day % 2], refusal);
            one->connectOn();
            QTRY_VERIFY_WITH_TIMEOUT(one->awaitsUser(), patience);
            while (actAtRandom(*one, random)) {
            }
            QTRY_VERIFY_WITH_TIMEOUT(one->post().isIdle(), patience);
        }
        QCOMPARE(one->match()->state().turn.number, 3);
    }

    void whoeverIsThereRefillsABrokerThatHasLostAll() {
        Broker broker;
        Program host = hosting(gameFrom(duelText), broker.route());
        Program guest = joining(*host, {"Ben"});
        QVERIFY(play({&host, &guest}, 3));
        guest.reset();
        broker.kill();
        broker.start();
        const Program watcher = joining(*host, {"Dorota", true});
        QTRY_COMPARE_WITH_TIMEOUT(historyOf(*watcher), historyOf(*host), patience);
    }

    void whatIsErasedOrSpoiltOnTheBrokerIsPublishedAgain() {
        const Broker broker;
        Program host = hosting(gameFrom(duelText), broker.route());
        QTRY_VERIFY_WITH_TIMEOUT(host->post().isIdle(), patience);
        for (const QString& topic : host->post().piecesOnOffer() + host->post().letters().keys()) {
            QCOMPARE(runTool("mosquitto_pub", {"-h", "127.0.0.1", "-p", QString::number(broker.route().port), "-q", "1",
                                               "-r", "-t", "hexwright/" + host->post().table() + '/' + topic, "-m",
                                               topic.endsWith("table") ? "" : "spoilt"})
                         .status,
                     0);
        }
        Program guest = joining(*host, {"Ben"});
        QVERIFY(play({&host, &guest}, 2));
    }

    void aGameMovesFromOneCarrierToAnother() {
        const Broker broker;
        Program host = hosting(gameFrom(duelText), onLoopback());
        Program guest = joining(*host, {"Ben"});
        QVERIFY(play({&host, &guest}, 2));
        host->connectOn(broker.route());
        guest->connectOn(host->journal().invitation.route);
        QVERIFY(play({&host, &guest}, 4));
    }

    void theClubsConfigurationLetsInOnlyItsMembers() {
        const PackFolder folder;
        const QString passwords = folder.write("passwords", "");
        QCOMPARE(runTool("mosquitto_passwd", {"-b", passwords, "club", "hunter2"}).status, 0);
        QString config = sourceText("packaging/mosquitto/hexwright.conf");
        config.remove(QRegularExpression("^listener .*$", QRegularExpression::MultilineOption));
        config.replace("/etc/mosquitto/hexwright.passwords", passwords);
        config.replace("/etc/mosquitto/hexwright.acl", HEXWRIGHT_SOURCE_DIR "/packaging/mosquitto/hexwright.acl");
        const Broker broker(config.toUtf8() + "persistence_location " + folder.path().toUtf8() + "/\n");

        const Program stranger = hosting(gameFrom(duelText), broker.route("club:guess-1"));
        QTRY_COMPARE_WITH_TIMEOUT(stateOf(*stranger), Reception::State::Refused, patience);
        QVERIFY(!RemoteText::trouble(*stranger).contains("guess-1"));
        Program host =
            hosting(gameFrom(duelText), broker.route("club:hunter2"), {picturedFaction(folder, "a", 2, 300'000)});
        Program guest = joining(*host, {"Ben"});
        QVERIFY(play({&host, &guest}, 2));
        QTRY_VERIFY_WITH_TIMEOUT(guest->shelf().isWhole(host->table()->parcels[0]), patience);
    }

    void aBrokerThatTakesNoLargeMessageIsNamedAsTheCause_data() {
        QTest::addColumn<QByteArray>("limit");
        QTest::newRow("by a reason code") << QByteArray("message_size_limit 5000\n");
        QTest::newRow("on connecting") << QByteArray("max_packet_size 5000\n");
    }

    void aBrokerThatTakesNoLargeMessageIsNamedAsTheCause() {
        QFETCH(QByteArray, limit);
        const Broker broker("allow_anonymous true\n" + limit);
        const Program host = hosting(gameFrom(duelText), broker.route());
        QTRY_VERIFY_WITH_TIMEOUT(RemoteText::trouble(*host).contains("does not take the game's messages"), patience);
    }

    void anotherTablesInvitationIsRefused() {
        const Program host = hosting(gameFrom(duelText), onLoopback());
        Invitation wrong = host->journal().invitation;
        wrong.secret = randomBytes(secretBytes);
        QString refusal;
        const Program guest = RemoteGame::join(Journal::forGuest(wrong), {"Ben"}, refusal);
        guest->connectOn();
        QTRY_COMPARE_WITH_TIMEOUT(stateOf(*guest), Reception::State::Refused, patience);
        QCOMPARE(host->post().members().size(), 1U);
    }

    void aStrangerIsToldNothingAndCutOff_data() {
        QTest::addColumn<QByteArray>("bytes");
        QTest::newRow("a browser") << QByteArray("GET / HTTP/1.1\r\n\r\n");
        QTest::newRow("a huge frame") << QByteArray(100'000, '\xff');
        QTest::newRow("empty frames") << QByteArray(100'000, '\0');
        QTest::newRow("silence") << QByteArray();
    }

    void aStrangerIsToldNothingAndCutOff() {
        QFETCH(QByteArray, bytes);
        const Program host = hosting(gameFrom(duelText), onLoopback());
        QTcpSocket socket;
        socket.connectToHost(QHostAddress::LocalHost, host->journal().invitation.route.port);
        QVERIFY(socket.waitForConnected());
        socket.write(bytes);
        QTRY_COMPARE_WITH_TIMEOUT(socket.state(), QAbstractSocket::UnconnectedState, patience);
        QVERIFY(socket.bytesAvailable() < 64); // the challenge and the refusal
    }

    void idleConnectionsKeepNoGuestOut() {
        Program host = hosting(gameFrom(duelText), onLoopback());
        std::array<QTcpSocket, 40> idle;
        for (QTcpSocket& socket : idle) {
            socket.connectToHost(QHostAddress::LocalHost, host->journal().invitation.route.port);
            QCoreApplication::processEvents();
        }
        Program guest = joining(*host, {"Ben"});
        QVERIFY(play({&host, &guest}, 1));
        QTRY_VERIFY(std::ranges::count(idle, QAbstractSocket::ConnectedState, &QTcpSocket::state) <= 16);
    }

    void aPortThatIsTakenIsRefusedAndLeavesNothing() {
        const Program host = hosting(gameFrom(duelText), onLoopback());
        const QStringList before = Journal::ids();
        QVERIFY(!before.empty());
        QVERIFY_THROWS_EXCEPTION(std::runtime_error, hosting(gameFrom(duelText), host->journal().listening));
        QCOMPARE(Journal::ids(), before);
    }
};

HEXWRIGHT_TEST(CarriersTest);

} // namespace hexwright::test

#include "carriers_test.moc"
