#include "editor/library/pack_files.h"
#include "engine/ai/player.h"
#include "tests/support/games.h"
#include "tests/support/registry.h"

#include <QTest>

namespace hexwright::test {

// An ability that the computer never chooses would count for nothing in the lab.
class AbilitiesUsedTest : public QObject {
    Q_OBJECT

    struct Unused final : Observer {
        void cross(RuleId id) {
            if (id != RuleId::None && (*rules)[id].definition != nullptr && (*rules)[id].pack->id == pack) {
                ids.erase((*rules)[id].definition->id);
            }
        }
        void notice(const Event& event, const State& /*state*/) override { cross(event.rule); }

        std::string pack;
        std::shared_ptr<const Rulebook> rules;
        std::set<std::string> ids;
    };

    static Setup duelWith(const Pack& pack, int game) {
        const std::string& rival = baseFactions()[game % baseFactions().size()];
        if (pack.kind == PackKind::Faction) {
            return setupOf({pack.id, rival});
        }
        Setup setup = setupOf({"borgo", rival});
        setup.players[0].addOns = {builtIn(pack.id)};
        setup.seed = game;
        return setup;
    }

private slots:
    void theComputerUsesEachAbility_data() {
        QTest::addColumn<QString>("id");
        for (const PackFile& file : builtInPacks()) {
            QTest::newRow(file.pack->id.c_str()) << QString::fromStdString(file.pack->id);
        }
    }

    void theComputerUsesEachAbility() {
        QFETCH(QString, id);
        const Pack& pack = *builtIn(id.toStdString());
        Unused unused;
        unused.pack = pack.id;
        unused.rules = rulebookOf(duelWith(pack, 0));
        for (const Rule& rule : unused.rules->rules) {
            if (rule.definition != nullptr && rule.pack->id == pack.id && !rule.manual) {
                unused.ids.insert(rule.definition->id);
            }
        }
        for (int game = 0; game < 200 && !unused.ids.empty(); ++game) {
            unused.rules = rulebookOf(duelWith(pack, game));
            ComputerPlayer player(*unused.rules, Playstyle::of(Level::Easy), Random(game));
            for (State state = newGame(*unused.rules, game); !state.over();) {
                const Action action = player.choose(state);
                unused.cross(action.rule);
                apply(*unused.rules, state, action, &unused);
            }
        }
        QVERIFY2(unused.ids.empty(), unused.ids.empty() ? "" : unused.ids.begin()->c_str());
    }
};

HEXWRIGHT_TEST(AbilitiesUsedTest);

} // namespace hexwright::test

#include "abilities_used_test.moc"
