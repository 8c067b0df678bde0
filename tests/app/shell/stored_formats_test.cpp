#include "app/panels/table_options.h"
#include "app/records/autosave.h"
#include "app/records/results.h"
#include "app/session/game_plan.h"
#include "app/shell/preferences.h"
#include "editor/document/draft.h"
#include "editor/files/user_folders.h"
#include "editor/pages/print_settings.h"
#include "tests/app/shell/stored_files.h"
#include "tests/support/golden.h"
#include "tests/support/pack_folder.h"
#include "tests/support/registry.h"

#include <QTest>

namespace hexwright::test {

// Every key of the first formats is still read. RunCommandTest has the saved game.
class StoredFormatsTest : public QObject {
    Q_OBJECT

    static QDir dataFolder() { return pathOf(UserFolder::Data); }

    static bool putInDataFolder(const QString& source, const QString& name) {
        return dataFolder().mkpath(QFileInfo(name).path()) && QFile::copy(source, dataFolder().filePath(name));
    }

private slots:
    void init() { forgetStored(); }
    void cleanupTestCase() { forgetStored(); }

    void aPack() { QCOMPARE(lossAgainst(fixture("pack.json"), "show", fixture("pack.yaml")), QString()); }

    void aPosition() { QCOMPARE(lossAgainst(fixture("position.json"), "run", fixture("position.yaml")), QString()); }

    void aSpreadsheetAndASharedPack() {
        for (const QString name : {"pack.csv", "pack.hexpack"}) {
            const PackFolder folder;
            QCOMPARE(resultOf({"convert", fixture(name), "-o", folder.filePath("pack.yaml")}).status, 0);
            QCOMPARE(lossAgainst(fixture("pack.json"), "show", folder.filePath("pack.yaml")), QString());
            QVERIFY(folder.read("pack.yaml").contains("x-notes: kept on saving"));
            QCOMPARE(folder.read("rat.svg"), sourceText("tests/fixtures/format-1/rat.svg").toUtf8());
        }
    }

    void theSettings() {
        adoptSettings(fixture("settings.conf"));
        QVERIFY(preferredLanguage() == Language::Polish && preferredTheme() == Theme::Light);
        QVERIFY(usualOpponent() == Level::Hard);
        const TableOptions table = TableOptions::load();
        QVERIFY(table.pace == Pace::Fast && table.bilingual && !table.forecast && !table.motion);
        const PrintOptions print = rememberedOptions();
        QCOMPARE(print.paper, QSizeF(215.9, 279.4));
        QCOMPARE(print.backOffset, QPointF(0.5, -1));
        QCOMPARE((QList{print.tileSize, print.margin, print.bleed}), (QList{36.5, 8.0, 1.5}));
        QVERIFY(print.layout == SheetLayout::Honeycomb && print.backs == Backs::LongEdge &&
                print.style == InkStyle::Greyscale);
    }

    void anAutosave() {
        QVERIFY(putInDataFolder(fixture("../game-format-1.hexgame"), "games/2026-12-25 05.00.00.000 borgo.hexgame"));
        QCOMPARE(loadGame(Autosave::latest()).record.value().last(), 4);
        GameIndex index;
        index.refresh();
        QTRY_VERIFY_WITH_TIMEOUT(!index.reading(), 60'000);
        QCOMPARE(GameResults::factions(index.entries().at(0)), "Outpost – Moloch");
        QCOMPARE(index.entries().at(0).date, QDateTime({2026, 12, 25}, {5, 0}));
    }

    void unsavedWork() {
        QVERIFY(putInDataFolder(fixture("draft/pack.yaml"), "drafts/open-1/pack.yaml"));
        QVERIFY(putInDataFolder(fixture("draft/origin"), "drafts/open-1/origin"));
        const auto drafts = Draft::abandoned();
        QCOMPARE(drafts.size(), 1);
        QCOMPARE(drafts.front()->origin(), "/packs/żółte szczury.yaml");
        QCOMPARE(loadPackFile(drafts.front()->textPath()).pack->id, "unsaved");
    }

    void thePrintHistory() {
        const PackFolder folder;
        QVERIFY(putInDataFolder(fixture("printed/rust-rats.json"), "printed/rust-rats.json"));
        const CommandResult result =
            resultOf({"print", fixture("pack.yaml"), "--changed", "-o", folder.filePath("a.pdf")});
        QVERIFY((result.out + result.errors).contains("Nothing has changed"));
        QCOMPARE(folder.names(), QStringList());
    }
};

HEXWRIGHT_TEST(StoredFormatsTest);

} // namespace hexwright::test

#include "stored_formats_test.moc"
