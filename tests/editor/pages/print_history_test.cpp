#include "editor/pages/print_history.h"
#include "editor/pages/print_plan.h"
#include "tests/support/pack_folder.h"
#include "tests/support/registry.h"
#include "tests/support/spores.h"

#include <QTest>

namespace hexwright::test {

class PrintHistoryTest : public QObject {
    Q_OBJECT

    static PrintJob changesOf(const PackFile& file, const std::optional<PackFile>& since = {}) {
        PrintJob job{.packs = {{.file = file, .since = since}}, .extras = {.ownMarkers = true}};
        keepOnlyChanges(job);
        return job;
    }

private slots:
    void onlyWhatShowsCountsAsAChange() {
        const PackFolder folder;
        Pack pack = *builtInPack("borgo")->pack;
        const auto changes = [&] {
            const PrintJob job = changesOf({std::make_shared<const Pack>(pack), {}, folder.filePath("a.yaml")});
            recordPrint(job, true);
            return static_cast<int>(piecesOf(job).size());
        };
        QCOMPARE(changes(), 35);
        QCOMPARE(changes(), 0);
        Tile& mutant = pack.tiles[1];
        mutant.text = {{{"", "New words."}}};
        pack.version = "2";
        QCOMPARE(changes(), 0);
        mutant.count += 2;
        QCOMPARE(changes(), 2);
        mutant.toughness = 1;
        QCOMPARE(changes(), mutant.count);
        pack.color = "#123456";
        QCOMPARE(changes(), 37);
    }

    void whatLeavesTheBoxIsListedOnceAndUnchangedMarkersStay() {
        const PackFolder folder;
        const PackFile first = loadPackFile(folder.write("a.yaml", sporesPack()));
        QCOMPARE(piecesOf(changesOf(first)).size(), 11 + 6);
        recordPrint(changesOf(first), true);
        const PackFile second = loadPackFile(folder.write("a.yaml", sporesPack()
                                                                        .replace("count: 3", "count: 1")
                                                                        .replace("melee: 2", "melee: 1")
                                                                        .replace("id: nettle", "id: briar")));
        const QStringList list{"2 × Puffball: there are fewer now", "4 × Thorn: replaced by the new ones",
                               "2 × Nettle: no longer in the pack"};
        const PrintJob job = changesOf(second);
        QCOMPARE(job.packs.front().takeOut, list);
        QCOMPARE(piecesOf(job).size(), 4 + 2);
        QCOMPARE(planPrint(job).pages.back().kind, Page::Kind::TakeOut);
        recordPrint(job, true);
        QVERIFY(planPrint(changesOf(second)).pages.empty());
        QCOMPARE(changesOf(second, first).packs.front().takeOut, list);
        QCOMPARE(changesOf(first).packs.front().copies.at("puffball"), 2);
    }

    void packsOfOneIdHaveABoxEach() {
        const PackFolder folder;
        const PackFile mine = loadPackFile(folder.write("mine.yaml", sporesPack() + "# mine"));
        recordPrint({.packs = {{mine}}}, false);
        QCOMPARE(piecesOf(changesOf(mine)).size(), 6);
        QCOMPARE(piecesOf(changesOf(loadPackFile(folder.write("theirs.yaml", sporesPack())))).size(), 11 + 6);
    }

    void aLongListRunsOverPages() {
        const PackOrder order{.file = *builtInPack("borgo"), .takeOut = QStringList(80, "1 × Rat")};
        QCOMPARE(takeOutPages(order, {}).size(), 3);
    }
};

HEXWRIGHT_TEST(PrintHistoryTest);

} // namespace hexwright::test

#include "print_history_test.moc"
