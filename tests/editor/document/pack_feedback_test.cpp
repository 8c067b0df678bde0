#include "editor/document/make_up.h"
#include "editor/document/pack_changes.h"
#include "editor/document/templates.h"
#include "tests/support/games.h"
#include "tests/support/random_edits.h"
#include "tests/support/registry.h"

#include <QTest>

namespace hexwright::test {

class PackFeedbackTest : public QObject {
    Q_OBJECT

private slots:
    // Five warriors and six Battles: 6/11 × 5/10 × 4/9.
    void theMakeUpCountsEveryCopyButTheHq() {
        const MakeUp makeUp = makeUpOf(*packFrom(handWrittenPack));
        QCOMPARE(makeUp.warriors, 5);
        QCOMPARE(makeUp.battles, 6);
        QCOMPARE(makeUp.initiative, (std::array{0, 4, 4, 1, 0, 0, 0, 0, 0, 0}));
        QCOMPARE(makeUp.allInstantDraw, 100.0 * 120 / 990);
    }

    void changesAreToldInWords() {
        const Pack before = *packFrom(handWrittenPack);
        Pack after = before;
        QCOMPARE(describeChanges(before, after), QStringList());
        after.tiles[1].edges[3].melee = 3;
        after.tiles[3].id = "nibbler";
        QCOMPARE(describeChanges(before, after), (QStringList{"Gunner – Edge (back): was Melee 2, now Melee 3.",
                                                              "New tile: biter ×1.", "Removed tile: biter ×1."}));
    }

    void theTemplatesHaveNoErrors() {
        const PackFile file = loadPackFile(":/templates.yaml");
        QVERIFY2(file.ok, qPrintable(messagesOf(file.problems)));
    }
};

HEXWRIGHT_TEST(PackFeedbackTest);

} // namespace hexwright::test

#include "pack_feedback_test.moc"
