#include "app/carriers/turn_file.h"
#include "app/remote/letters.h"
#include "tests/support/registry.h"

#include <QTest>

namespace hexwright::test {

class SealingTest : public QObject {
    Q_OBJECT

    const QByteArray secret_ = QByteArray(secretBytes, 's');
    const Signer anna_{QByteArray(secretBytes, 'a')};

private slots:
    void aMessageOpensOnlyWithItsSecretAndUnderItsTopic() {
        const Sealed sealed = Seal(secret_).close("letter/table", anna_, 7, "place hq c3 north");
        const Opened opened = Seal(secret_).open(sealed).value();
        QCOMPARE(opened.author, anna_.id());
        QCOMPARE(opened.revision, 7U);
        QCOMPARE(opened.body, "place hq c3 north");
        QVERIFY(!sealed.bytes.contains("place"));
        QVERIFY(!Seal(QByteArray(secretBytes, 't')).open(sealed));
        QVERIFY(!Seal(secret_).open({"letter/other", sealed.bytes}));
    }

    void noByteOfAMessageCanBeChangedOrDropped() {
        const Seal seal(secret_);
        const Sealed sealed = seal.close("a", anna_, 1, "end");
        for (qsizetype at = 0; at < sealed.bytes.size(); ++at) {
            Sealed changed = sealed;
            changed.bytes[at] = static_cast<char>(changed.bytes[at] ^ 1);
            QVERIFY(!seal.open(changed) && !seal.open({"a", sealed.bytes.first(at)}));
        }
        QVERIFY(seal.open(seal.close("a", anna_, 1, QByteArray(largestBody, 'x'))));
        QVERIFY(!seal.open(seal.close("a", anna_, 1, QByteArray(largestSealed, 'x'))));
    }

    void anInvitationSurvivesMailButNotDamage() {
        const Invitation invitation{secret_, anna_.id(), Route::broker("mqtts://ania:p%40ss@club.example").value()};
        const QString link = invitation.link();
        QCOMPARE(Invitation::read(link), invitation);
        QCOMPARE(Invitation::read("Come and play: " + link + " tonight."), invitation);
        QCOMPARE(Invitation::read("> <" + link.first(60) + "\r\n> " + link.sliced(60) + ">\n"), invitation);
        for (qsizetype length = 0; length < link.size(); ++length) {
            QVERIFY(!Invitation::read(link.first(length)));
        }
        QVERIFY(!Invitation::read(QString(link).replace(30, 1, link[30] == 'A' ? 'B' : 'A')));
        QCOMPARE(invitation.route.password, "p@ss");
        QCOMPARE(invitation.route.place(), "club.example:8883");
    }

    void addressesAreReadAsPeopleWriteThem_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("place");
        for (const auto& [text, place] :
             std::initializer_list<std::pair<const char*, const char*>>{{"", ":0"},
                                                                        {"7000", ":7000"},
                                                                        {":7000", ":7000"},
                                                                        {"0.0.0.0:7000", ":7000"},
                                                                        {"localhost", "127.0.0.1:0"},
                                                                        {"192.168.1.5:7000", "192.168.1.5:7000"},
                                                                        {"[::1]:7000", "[::1]:7000"},
                                                                        {"::1", "[::1]:0"},
                                                                        {"127.0.0.1:70000", ""},
                                                                        {"127.0.0.1:x", ""},
                                                                        {"nonsense", ""}}) {
            QTest::addRow("“%s”", text) << text << place;
        }
    }

    void addressesAreReadAsPeopleWriteThem() {
        QFETCH(QString, text);
        QFETCH(QString, place);
        const auto route = Route::listening(text);
        QCOMPARE(route ? route->place() : QString(), place);
    }

    void onlyMqttIsABroker() {
        QCOMPARE(Route::broker("club.example")->place(), "club.example:1883");
        for (const char* url :
             {"", "mqtt://", "http://club.example", "mqtt://club.example/a", "mqtt://club.example:0"}) {
            QVERIFY2(!Route::broker(url), url);
        }
    }

    void aTurnFileIsWholeOrNothing() {
        const QByteArray bytes = TurnFile{anna_.id(), {{"letter/a", "one"}, {"piece/b/0", "two"}}}.bytes();
        QCOMPARE(TurnFile::read(bytes)->messages.last().bytes, "two");
        for (qsizetype length = 0; length < bytes.size(); ++length) {
            QVERIFY(!TurnFile::read(bytes.first(length)));
        }
    }

    void namesAndChatComeOutAsOnePlainLine() {
        const QString odd = QString("\x1b[2J<b>Ben</b>\n") + QChar(0x202E) + QString(100, 'x');
        const QString name = memberLetterIn(bodyOf(MemberLetter{.name = odd, .rules = "r"}))->name;
        QCOMPARE(name, "[2J<b>Ben</b> " + QString(longestPersonName - 14, 'x'));
        QCOMPARE(talkIn(bodyOf(Talk{{1, QString(5000, 'x')}}))->front().text.size(), limits::remarkLength);
        QVERIFY(!talkIn(bodyOf(Talk(limits::remarks + 1))));
    }

    void aFileThatIsTooLargeOrBadlyNamedIsNeverAskedFor() {
        const BlobRef fine{anna_.id(), 10};
        TableLetter table{
            fine, false, {{}}, {{{"../../packs/mine", 10}, {anna_.id(), limits::parcelPictureBytes + 1}}}};
        QCOMPARE(tableLetterIn(bodyOf(table))->parcels.front(), Parcel());
        table.game.size = qint64{9} << 20U;
        QVERIFY(!tableLetterIn(bodyOf(table)));
    }
};

HEXWRIGHT_TEST(SealingTest);

} // namespace hexwright::test

#include "sealing_test.moc"
