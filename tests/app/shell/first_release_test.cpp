#include "app/records/autosave.h"
#include "app/setup/remembered_plan.h"
#include "app/shell/preferences.h"
#include "editor/document/draft.h"
#include "editor/library/pack_library.h"
#include "editor/pages/print_settings.h"
#include "editor/pictures/picture_file.h"
#include "tests/app/shell/stored_files.h"
#include "tests/support/pack_folder.h"
#include "tests/support/registry.h"

#include <QTest>

namespace hexwright::test {

// What release 1.0 itself wrote opens whole.
class FirstReleaseTest : public QObject {
    Q_OBJECT

    static constexpr auto release = HEXWRIGHT_SOURCE_DIR "/tests/fixtures/release-1.0";

    static QString document(const QString& name) { return release + ("/documents/" + name); }

    static QSize pictureSizeOf(const PackFile& file, int tile) {
        return verifyPicture(picturePath(file.folder(), file.pack->tiles.at(tile).picture.file).value_or(QString()))
            .size;
    }

    static bool replaysWhole(const GameRecord& record) {
        return std::all_of(record.decisions.begin() + 1, record.decisions.end(),
                           [](const Decision& decision) { return decision.action && decision.after; });
    }

private slots:
    void init() { takeOverFrom(release); }
    void cleanupTestCase() { forgetStored(); }

    void aPackInEachFormat() {
        for (const QString suffix : {"yaml", "csv", "hexpack"}) {
            const QString path = document("żółwie." + suffix);
            QCOMPARE(lossAgainst(document("żółwie.json"), "show", path), QString());
            const PackFile file = loadPackFile(path);
            QCOMPARE(pictureSizeOf(file, 1), QSize(24, 21));
            QVERIFY(QString::fromStdString(*file.text).contains("zażółć gęślą jaźń"));
        }
    }

    void aSandboxPositionWithATileOnLoan() {
        QCOMPARE(lossAgainst(document("układ.json"), "run", document("układ.yaml")), QString());
    }

    void aSavedGame_data() {
        QTest::addColumn<int>("decisions");
        QTest::newRow("battle") << 3;   // at a medic's question
        QTest::newRow("finished") << 4; // won by a Footballer
        QTest::newRow("teams") << 6;
        QTest::newRow("mine") << 2; // its lethal hit is written otherwise today
    }

    void aSavedGame() {
        QFETCH(int, decisions);
        const QString stem = document(QTest::currentDataTag());
        QCOMPARE(lossAgainst(stem + ".json", "run", stem + ".hexgame"), QString());
        const GameRecord record = loadGame(stem + ".hexgame").record.value();
        QCOMPARE(record.last(), decisions);
        QVERIFY(replaysWhole(record));
    }

    void theAutosave() {
        const GameRecord record = loadGame(Autosave::latest()).record.value();
        QCOMPARE(record.state().turn.number, 3);
        QCOMPARE(record.state()[Seat{0}].hand.size(), 6);
        QCOMPARE(record.state()[Seat{0}].reserve.size(), 3);
        QVERIFY(record.computers[Seat{1}] == Level::Easy && replaysWhole(record));
    }

    void theCorrectedFootballers() {
        const PackLibrary library;
        const Pack& footballers = *library.find("footballers")->pack;
        QCOMPARE(footballers.tile("linebacker")->initiative.at(0), 3);
        QVERIFY(!footballers.tile("linebacker")->provisional && footballers.tile("defender")->provisional);
    }

    void theSettings() {
        QVERIFY(preferredLanguage() == Language::Polish && preferredTheme() == Theme::Light);
        QCOMPARE(rememberedOptions().margin, 7.0);
        const GamePlan plan = rememberedPlan({*builtInPack("borgo"), loadPackFile(document("żółwie.yaml"))},
                                             {*builtInPack("footballers")});
        QVERIFY(plan.reinforcement && plan.players.at(1).computer == Level::Easy);
        QCOMPARE(plan.players.at(0).faction.pack->id, "zolwie");
        QCOMPARE(plan.players.at(0).addOns.at(0).file.pack->id, "footballers");
    }

    void theDraftsOfASavedPackAndOfANewOne() {
        const auto drafts = Draft::abandoned();
        QMap<QString, PackFile> byOrigin;
        for (const auto& draft : drafts) {
            byOrigin[QFileInfo(draft->origin()).fileName()] = loadPackFile(draft->textPath());
        }
        QCOMPARE(byOrigin.keys(), (QStringList{"", "żółwie.yaml"}));
        QCOMPARE(byOrigin["żółwie.yaml"].pack->tile("medic")->name.in("pl"), "Znachor łąkowy");
        QCOMPARE(byOrigin[""].pack->tiles.at(0).name.in("pl"), "Źródło");
        QCOMPARE(pictureSizeOf(byOrigin[""], 0), QSize(24, 21));
    }

    void theRecordOfPrints() {
        const PackFolder folder;
        const CommandResult result =
            resultOf({"print", document("żółwie.yaml"), "--changed", "--lang", "pl", "-o", folder.filePath("a.pdf")});
        QVERIFY((result.out + result.errors).contains("nic się nie zmieniło"));
        QCOMPARE(folder.names(), QStringList());
    }
};

HEXWRIGHT_TEST(FirstReleaseTest);

} // namespace hexwright::test

#include "first_release_test.moc"
