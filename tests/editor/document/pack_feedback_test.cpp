#include "editor/document/make_up.h"
#include "editor/document/pack_changes.h"
#include "editor/document/templates.h"
#include "tests/support/games.h"
#include "tests/support/random_edits.h"
#include "tests/support/registry.h"
#include "tests/support/spores.h"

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

    void aChangedRuleIsToldWithItsTilesWhateverItsId() {
        const Pack before = *packFrom(sporesPack().toStdString());
        const QStringList told{"Sting (Nettle) works differently.",
                               "    Was: When this unit is placed, deal 1 wound to each adjacent enemy unit.",
                               "    Now: When this unit is placed, deal 2 wounds to each adjacent enemy unit."};
        QByteArray text = sporesPack().replace("{wound: 1}\nmarkers", "{wound: 2}\nmarkers");
        QCOMPARE(describeChanges(before, *packFrom(text.toStdString())), told);
        QCOMPARE(describeChanges(before, *packFrom(text.replace("sting", "sting-2").toStdString())).mid(0, 3), told);
        text = sporesPack().replace("sting", "prick").replace("rot:", "mould:").replace("mark: rot", "mark: mould");
        QCOMPARE(describeChanges(before, *packFrom(text.toStdString())), QStringList());
    }

    void aNameThatWasNeverGivenDoesNotChange() {
        Pack before = *packFrom(sporesPack().toStdString());
        before.tiles[3].name = {{{"en", "Thorn"}}};
        Pack after = before;
        after.tiles[3].name = {{{"en", "Spike"}}};
        QCOMPARE(describeChanges(before, after), QStringList("Spike – English name: was “Thorn”, now “Spike”."));
        after.tiles[3].name = {{{"en", "Thorn"}, {"pl", "Cierń"}}};
        const LanguageScope polish(Language::Polish);
        QVERIFY(describeChanges(before, after).join('|').endsWith(": wcześniej brak, teraz „Cierń”."));
    }

    void aWordingStillFitsWhenItsMarkerGetsAnotherId() {
        Pack from = *packFrom(sporesPack().toStdString());
        Definition& burst = from.definitions.abilities.front();
        burst.wording = {{{"en", "Leaves rot."}}};
        burst.wordedFor = burst.ruleDigest();
        Pack pack = *packFrom(sporesPack().replace("battle-end", "battle-start").toStdString());
        const std::string id = adoptAbility(pack, from.definitions, "burst");
        QVERIFY(pack.definitions.ability(id)->body != burst.body && !pack.definitions.ability(id)->wordingIsOld());
    }

    void theTemplatesHaveNoErrors() {
        const PackFile file = loadPackFile(":/templates.yaml");
        QVERIFY2(file.ok, qPrintable(messagesOf(file.problems)));
    }
};

HEXWRIGHT_TEST(PackFeedbackTest);

} // namespace hexwright::test

#include "pack_feedback_test.moc"
