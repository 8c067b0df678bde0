#include "editor/text/rules_text.h"
#include "engine/pack_io/pack_writer.h"
#include "tests/support/games.h"
#include "tests/support/random_pack.h"
#include "tests/support/registry.h"

#include <QTest>

namespace hexwright::test {

class RandomPacksTest : public QObject {
    Q_OBJECT

    struct Log final : Observer {
        void notice(const Event& event, const State& /*state*/) override { events.push_back(event); }
        std::vector<Event> events;
    };

private slots:
    void everyValidPackPlaysToTheEnd() {
        const int packs =
            qEnvironmentVariableIsSet("HEXWRIGHT_PACKS") ? qEnvironmentVariableIntValue("HEXWRIGHT_PACKS") : 250;
        const std::vector<std::string> factions = builtInFactions();
        std::set<Word> drawn;
        Log log;
        for (int seed = qEnvironmentVariableIntValue("HEXWRIGHT_FIRST_PACK"); seed < packs; ++seed) {
            Random random(seed);
            const std::string yaml = randomPack(random);
            const auto pack = packFrom(yaml);
            for (const auto* list : {&pack->definitions.abilities, &pack->definitions.markers}) {
                for (const Definition& definition : *list) {
                    forEachTerm(definition.body, [&](const Term& term) { drawn.insert(term.word); });
                }
            }
            QCOMPARE(emitYaml(packNode(*packFrom(emitYaml(packNode(*pack))))), emitYaml(packNode(*pack)));
            const LanguageScope language(allLanguages[seed % 2]);
            QVERIFY(!tileRules(*pack, pack->tiles[seed % pack->tiles.size()]).isEmpty());

            const auto mode = static_cast<Mode>(seed % 3 == 0 ? seed / 3 % 4 : 0);
            Setup setup = setupOf({"borgo", factions[seed % factions.size()]}, mode);
            setup.players[0].faction = pack;
            setup.reinforcement = seed % 7 == 0;
            while (seed % 3 == 0 && setup.players.size() < maxSeats) {
                setup.players.push_back({"p" + std::to_string(setup.players.size()), pack});
            }
            log.events.clear();
            const QString fault = playRandomGame(*rulebookOf(setup), seed, {}, &log);
            if (!fault.isEmpty()) {
                qWarning().noquote() << QString::fromStdString(yaml).left(1900);
            }
            QCOMPARE(fault, QString());
            QCOMPARE(std::ranges::count(log.events, EventKind::GameEnded, &Event::kind), 1);
        }
        QVERIFY2(drawn.size() > vocabulary().size() * 97 / 100, qPrintable(QString::number(drawn.size())));
    }

    void triggersThatFeedEachOtherStopAndNameTheirTiles() {
        Setup setup = setupOf({"borgo", "borgo"});
        setup.players[0].faction = setup.players[1].faction = packFrom(R"(
format: 1
id: echo
abilities:
  echo: {when: wounded, target: other, do: [{wound: 1}, {heal: 1, target: self}]}
tiles:
  - {id: bell, type: warrior, toughness: 20, abilities: [echo], initiative: [1], edges: {front: {melee: 1}}}
  - {id: gong, type: warrior, toughness: 20, abilities: [echo]}
  - {id: battle, type: instant, action: battle}
)");
        const auto rules = rulebookOf(setup);
        const Seat red{0};
        const TileId bell = rules->tileNamed(red, "bell");
        const TileId gong = rules->tileNamed(Seat{1}, "gong");
        State state =
            stateWith(*rules, {{*cellNamed("c3"), bell, Direction::North}, {*cellNamed("c2"), gong, Direction::North}});
        const TileId battle = rules->tileNamed(red, "battle");
        state[red].hand.push(battle);
        Log log;

        apply(*rules, state, {.kind = ActionKind::Play, .tile = battle, .rule = (*rules)[battle].actions.front()},
              &log);

        QCOMPARE(std::ranges::count(log.events, EventKind::Used, &Event::kind), capacity::chainDepth);
        const auto stopped = std::ranges::find(log.events, EventKind::ChainStopped, &Event::kind);
        QVERIFY(stopped != log.events.end());
        QVERIFY((std::set{stopped->tile, stopped->fromTile} == std::set{bell, gong}));
        QVERIFY(state.toMove() == Seat{1});
    }
};

HEXWRIGHT_TEST(RandomPacksTest);

} // namespace hexwright::test

#include "random_packs_test.moc"
