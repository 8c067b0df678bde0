#include "editor/library/pack_files.h"
#include "engine/lab/dial.h"
#include "engine/pack_io/pack_source.h"
#include "tests/support/games.h"
#include "tests/support/registry.h"

#include <QTest>

namespace hexwright::test {

class DialTest : public QObject {
    Q_OBJECT

    const std::string text_ = R"(format: 1
id: a
kind: add-on
abilities:
  jab:   # twice
    when: turn
    target: {side: enemy, choose: 1}
    do: [{wound: 1}, {wound: 2}, {mark: venom}]
tiles:
  - {id: boxer, type: warrior, initiative: [2, 1], edges: {front: {melee: 3}, back: {melee: 1}}, abilities: [jab]}
)";

    static DialChange change(const Pack& pack, const PackPart& part, std::string_view name, int to) {
        return {.dial = dialNamed(pack, part, name).value(), .to = to};
    }

private slots:
    void severalValuesMoveAlong() {
        const auto pack = packFrom(text_);
        const auto turned = [&](std::string_view name, int to) {
            return withChanges(*pack, {change(*pack, {PartKind::Tile, "boxer"}, name, to)})->tiles.front();
        };
        QCOMPARE(turned("initiative", 3).initiative, (std::vector{3, 2}));
        QCOMPARE(turned("initiative", 0).initiative, std::vector{0});
        const Tile weaker = turned("melee", 2);
        QCOMPARE((std::array{weaker.edges[0].melee, weaker.edges[1].melee, weaker.edges[3].melee}),
                 (std::array{2, 0, 1}));
        QCOMPARE(turned("back-melee", 0).edge(Edge::Back), EdgeMarks());
    }

    void anAbilitysNumbersLimitAndCostAreWrittenAsItsAuthorWould() {
        const PackSource source(text_, standardDefinitions());
        const Pack& pack = source.pack();
        const PackPart jab{PartKind::Ability, "jab"};
        const auto edited =
            source.edited(*withChanges(pack, {change(pack, jab, "wound-2", 3), change(pack, jab, "cost-health", 1),
                                              change(pack, jab, "limit", RuleLimit{Word::LimitGame, true}.setting()),
                                              change(pack, {PartKind::Marker, "venom"}, "supply", 2)}));
        const QString text = QString::fromStdString(edited.value().text());
        for (const char* part : {"# twice", "do: [{wound: 1}, {wound: 3}, {mark: venom}]", "cost: {health: 1}",
                                 "limit: game", "shared: true", "supply: 2"}) {
            QVERIFY2(text.contains(part), qPrintable(text));
        }
        QCOMPARE(messagesOf(edited->reading().problems), QString());
        QCOMPARE(edited->pack().definitions.marker("venom")->body.numberOf(Word::MarkerSupply), 2);
        QVERIFY(edited->pack().definitions.marker("venom")->body.has(Word::Do));
    }

    void everyDialOfEveryBuiltInPackReadsBackAsItWasSet() {
        int dials = 0;
        for (const PackFile& file : builtInPacks()) {
            for (const PackPart& part : partsOf(*file.pack)) {
                for (const Dial& dial : dialsOf(*file.pack, part)) {
                    if (dial.knob == Knob::EdgeLevel && dial.place > 0) {
                        continue;
                    }
                    const int own = settingOf(*file.pack, dial);
                    const int to = own < dial.limits().most ? own + 1 : own - 1;
                    QCOMPARE(settingOf(*withChanges(*file.pack, {{dial, own, to}}), dial), to);
                    ++dials;
                }
            }
        }
        QVERIFY(dials > 1000);
    }

    void aDialThatHasGoneIsPassedOver() {
        const auto pack = packFrom(text_);
        const std::vector changes{change(*pack, {PartKind::Ability, "jab"}, "wound-2", 3),
                                  change(*pack, {PartKind::Tile, "boxer"}, "count", 0)};
        const auto later = packFrom(QString::fromStdString(text_).remove(", {wound: 2}").toStdString());
        const auto changed = withChanges(*later, changes);
        QCOMPARE(changed->definitions.ability("jab")->body, later->definitions.ability("jab")->body);
        QCOMPARE(changed->tiles.front().count, 0);
    }
};

HEXWRIGHT_TEST(DialTest);

} // namespace hexwright::test

#include "dial_test.moc"
