#include "app/records/game_files.h"
#include "tests/network/tables.h"
#include "tests/support/records.h"
#include "tests/support/registry.h"

#include <QProcess>
#include <QTest>

namespace hexwright::test {

// The real program, in processes of its own.
class TerminalPlayTest : public QObject {
    Q_OBJECT

    static constexpr int patience = 60'000;

    class Terminal : public QProcess {
    public:
        explicit Terminal(const QStringList& arguments) { run(arguments); }
        Terminal(const Terminal&) = delete;
        Terminal& operator=(const Terminal&) = delete;
        ~Terminal() override { end(); }

        void run(const QStringList& arguments) {
            end();
            start(HEXWRIGHT_PROGRAM,
                  arguments.contains("--lang") ? arguments : arguments + QStringList{"--lang", "en"});
        }
        void end() {
            kill();
            waitForFinished();
        }
        QString firstLine() {
            return QTest::qWaitFor([this] { return canReadLine() || state() == NotRunning; }, patience)
                       ? readLine().trimmed()
                       : QString();
        }
        int status() {
            return QTest::qWaitFor([this] { return state() == NotRunning; }, patience) ? exitCode() : -1;
        }
    };

    [[nodiscard]] QStringList actionsIn(const QString& name) const {
        QStringList actions;
        const auto record = loadGame(folder_.filePath(name)).record;
        for (const Decision& decision : record ? record->decisions : std::vector<Decision>()) {
            actions << QString::fromStdString(decision.text);
        }
        return actions;
    }

    [[nodiscard]] QStringList saving(const QString& name) const {
        return {"--level", "random", "--save", folder_.filePath(name)};
    }

    PackFolder folder_;
    QString duel_;

private slots:
    void init() {
        for (const QString& name : folder_.names()) {
            QFile::remove(folder_.filePath(name));
        }
        duel_ = folder_.write("duel.yaml", QByteArray("format: 1\n") + duelText);
    }

    void polishLettersReachTheProgramAndComeBack() {
        QVERIFY(QDir(folder_.path()).mkdir("gęś"));
        QString from = picturedFaction(folder_, "rats", 1, 100).path;
        for (const QString name : {"gęś/żółć.hexpack", "gęś/źdźbło.xlsx", "gęś/Łódź.yaml"}) {
            Terminal convert({"convert", std::exchange(from, folder_.filePath(name)), "-o", folder_.filePath(name)});
            QCOMPARE(convert.status(), 0);
            QVERIFY(QFileInfo(from).size() > 0);
        }
        Terminal check({"check", from, folder_.filePath("jaźń.yaml")});
        QCOMPARE(check.status(), 1);
        QVERIFY(QString(check.readAllStandardError()).contains(folder_.filePath("jaźń.yaml:")));
    }

    void threeProgramsEndWithTheSameGame() {
        const QString position =
            folder_.write("three.yaml", "format: 1\nmode: points\nplayers: [{id: red, faction: " +
                                            picturedFaction(folder_, "rats", 8, 1000).path.toUtf8() +
                                            "}, {id: blue, faction: moloch}, {id: green, faction: outpost}]\n");
        Terminal host(QStringList{"host", position, "--listen", "127.0.0.1"} + saving("a.hexgame"));
        const QString invitation = host.firstLine();
        Terminal second(QStringList{"join", invitation} + saving("b.hexgame"));
        Terminal third({"join", invitation, "--level", "greedy"});
        for (Terminal* terminal : {&host, &second, &third}) {
            QCOMPARE(terminal->status(), 0);
            QCOMPARE(terminal->readAllStandardError(), "");
        }
        const QByteArray told = host.readAllStandardOutput();
        QVERIFY(!told.contains(invitation.toUtf8()));
        QCOMPARE(second.readAllStandardOutput(), told);
        QCOMPARE(third.readAllStandardOutput(), told);
        QVERIFY(loadGame(folder_.filePath("a.hexgame")).record->state().over());
        QCOMPARE(actionsIn("b.hexgame"), actionsIn("a.hexgame"));
    }

    void aKilledProgramGoesOnFromItsSavedGame_data() {
        QTest::addColumn<bool>("direct");
        QTest::addColumn<bool>("hostIsKilled");
        QTest::newRow("a host, directly") << true << true;
        QTest::newRow("a guest, directly") << true << false;
        QTest::newRow("a host and its broker") << false << true;
        QTest::newRow("a guest and its broker") << false << false;
    }

    // The other side is in this process, so that the game is sure to be under way at each kill.
    void aKilledProgramGoesOnFromItsSavedGame() {
        QFETCH(bool, direct);
        QFETCH(bool, hostIsKilled);
        Broker broker;
        Program other = hostIsKilled ? nullptr : hosting(gameFrom(duelText), direct ? onLoopback() : broker.route());
        Terminal terminal((hostIsKilled ? QStringList{"host", duel_, direct ? "--listen" : "--broker",
                                                      direct ? "127.0.0.1" : broker.url()}
                                        : QStringList{"join", other->journal().invitation.link()}) +
                          saving("a.hexgame"));
        const QString invitation = hostIsKilled ? terminal.firstLine() : QString();
        if (QString refusal; hostIsKilled) {
            other = RemoteGame::join(Journal::forGuest(Invitation::read(invitation).value()), {"Ben"}, refusal);
            other->connectOn();
        }
        Random random(1);
        const auto playTo = [&](int turn) {
            return QTest::qWaitFor(
                [&] {
                    while (actAtRandom(*other, random)) {
                    }
                    return other->match() &&
                           (other->match()->state().turn.number >= turn || other->match()->finished());
                },
                patience);
        };
        for (const int turn : {3, 9}) {
            QVERIFY(playTo(turn));
            QTRY_VERIFY_WITH_TIMEOUT(QFileInfo::exists(folder_.filePath("a.hexgame")), patience);
            terminal.end();
            if (!hostIsKilled && turn == 3) {
                QTRY_COMPARE_WITH_TIMEOUT(other->post().presenceOf(other->table()->seats[1].member), Presence::CutOff,
                                          patience);
            }
            broker.kill();
            terminal.run({hostIsKilled ? "host" : "join", folder_.filePath("a.hexgame")});
            broker.start();
            QCOMPARE(hostIsKilled ? terminal.firstLine() : QString(), invitation);
        }
        QVERIFY(playTo(1000));
        QCOMPARE(terminal.status(), 0);
        QCOMPARE(actionsIn("a.hexgame"), historyOf(*other));
    }

    void aGuestWhoIsKilledBeforeItsFirstSaveKeepsItsSeat() {
        const Program host = hosting(gameFrom(duelText), onLoopback(), {}, true);
        const QStringList command = QStringList{"join", host->journal().invitation.link()} + saving("b.hexgame");
        Terminal guest(command);
        QTRY_VERIFY_WITH_TIMEOUT(host->mayStart(), patience);
        guest.run(command);
        host->start();
        Random random(1);
        QTRY_VERIFY_WITH_TIMEOUT((actAtRandom(*host, random), host->ledger() && host->ledger()->steps() > 3), patience);
        QCOMPARE(host->post().members().size(), 2U);

        Terminal late({"join", host->journal().invitation.link()});
        QCOMPARE(late.status(), 1);
        QCOMPARE(late.readAllStandardError(), "hexwright: error: Every seat is taken.\n");
        QTRY_VERIFY_WITH_TIMEOUT(QFileInfo::exists(folder_.filePath("b.hexgame")), patience);
        Terminal twice({"join", folder_.filePath("b.hexgame")});
        QCOMPARE(twice.status(), 1);
        QVERIFY(twice.readAllStandardError().contains("open in another window or terminal"));
    }

    void aBrokerWithTlsMustShowATrustedCertificate() {
        const QString certificate = folder_.filePath("cert.pem");
        const ToolResult made = runTool("openssl", {"req", "-x509", "-newkey", "ed25519", "-nodes", "-subj", "/CN=club",
                                                    "-addext", "subjectAltName=IP:127.0.0.1", "-out", certificate,
                                                    "-keyout", folder_.filePath("key.pem")});
        QCOMPARE(made.status, 0);
        const Broker broker(
            ("allow_anonymous true\ncertfile " + certificate + "\nkeyfile " + folder_.filePath("key.pem") + '\n')
                .toUtf8());
        const QStringList command{"host",   duel_,      "--level",
                                  "random", "--broker", broker.url().replace("mqtt:", "mqtts:")};
        Terminal host(command);
        QByteArray errors;
        QTRY_VERIFY_WITH_TIMEOUT((errors += host.readAllStandardError()).contains("does not answer"), patience);
        QVERIFY2(errors.startsWith("hexwright: warning: ") && errors.contains("certificate"), errors);
        QCOMPARE(host.readAllStandardOutput(), "");

        qputenv("SSL_CERT_FILE", certificate.toLocal8Bit());
        host.run(command);
        Terminal guest({"join", host.firstLine(), "--level", "random"});
        qunsetenv("SSL_CERT_FILE");
        QCOMPARE(guest.status(), 0);
        QCOMPARE(host.status(), 0);
    }

    void aBrokerThatRefusesGetsNoInvitation_data() {
        QTest::addColumn<QString>("configuration");
        QTest::addColumn<QString>("cause");
        QTest::newRow("the login") << "allow_anonymous false\n"
                                   << "(brak uprawnień)";
        QTest::newRow("the messages") << "allow_anonymous true\nmax_packet_size 400\n"
                                      << "(wiadomość jest dla niego za duża)";
    }

    void aBrokerThatRefusesGetsNoInvitation() {
        QFETCH(QString, configuration);
        QFETCH(QString, cause);
        const Broker broker(configuration.toUtf8());
        Terminal host({"host", duel_, "--broker", broker.url(), "--lang", "pl"});
        QCOMPARE(host.status(), 1);
        QCOMPARE(host.readAllStandardOutput(), "");
        const QString errors = QString::fromUtf8(host.readAllStandardError()).trimmed();
        QVERIFY2(errors.startsWith("hexwright: error: ") && errors.endsWith(cause), qPrintable(errors));
    }

    void aRefusalNeverRepeatsASecret() {
        const Broker broker("allow_anonymous false\n");
        const Program host = hosting(gameFrom(duelText), onLoopback());
        const QString link = host->journal().invitation.link();
        const QString secret = link.mid(20, 20);
        const QList<std::pair<QStringList, int>> calls{
            {{"join", link.chopped(3)}, 1},
            {{"join", duel_}, 1},
            {{"host", link}, 2},
            {{link}, 2},
            {{"host", duel_, "--broker", broker.url("club:" + secret)}, 1},
            {{"host", duel_, "--broker", "http://club:" + secret + "@127.0.0.1"}, 2},
            {{"host", duel_, "--listen", host->journal().listening.place()}, 1},
            {{"host", duel_, "--listen", "127.0.0.1", "--broker", broker.url()}, 2},
            {{"host", duel_, "--listen", "127.0.0.1", "--level", "best"}, 2},
            {{"host", duel_, "--listen", "127.0.0.1", "--save", duel_}, 1},
            {{"host", duel_, "--listen", "127.0.0.1", "--save", folder_.filePath("gone/a.hexgame")}, 1}};
        for (const auto& [arguments, status] : calls) {
            Terminal terminal(arguments);
            QCOMPARE(terminal.status(), status);
            const QString errors = terminal.readAllStandardError();
            QVERIFY2(!errors.isEmpty() && !errors.contains(secret), qPrintable(errors));
        }
        QVERIFY(folder_.read("duel.yaml").endsWith(duelText));
    }
};

HEXWRIGHT_TEST(TerminalPlayTest);

} // namespace hexwright::test

#include "terminal_play_test.moc"
