#include "tests/tuning/sparring.h"

#include "tests/support/games.h"
#include "tests/support/random_pack.h"

namespace hexwright::test {
namespace {

// A faction of 35 tiles that a designer might have drawn.
class OrdinaryPack {
public:
    explicit OrdinaryPack(Random& random) : random_(random), shooters_(1 + random.below(6)), movers_(random.below(5)) {}

    std::string text() {
        add("hq", 1, "health: 20, initiative: [0], edges: {all: {melee: 1, link: true}}, grants: " + bonus());
        const int battles = 4 + random_.below(3);
        add("instant", battles, "action: battle");
        int left = 34 - battles;
        for (int instants = 3 + random_.below(5); instants > 0; --instants, --left) {
            add("instant", 1,
                "action: " + anyOf({"move", "move", "move", "push-back", "push-back", "sniper", "grenade", "terror"}));
        }
        for (int modules = 5 + random_.below(3); modules > 0; --modules, --left) {
            const auto link = [] { return std::string("link: true"); };
            add("module", 1,
                edges(1 + random_.below(5), link) +
                    (oneIn(10) ? ", inflicts: {initiative: -1}" : ", grants: " + gift()));
        }
        while (left > 0) {
            const int count = std::min(left, 1 + random_.below(3));
            add("warrior", count, warrior());
            left -= count;
        }
        return text_;
    }

private:
    bool oneIn(int n) { return random_.below(n) == 0; }
    std::string anyOf(const std::vector<std::string>& all) { return all[random_.below(static_cast<int>(all.size()))]; }

    std::string bonus() {
        return anyOf({"{melee: 1}", "{ranged: 1}", "{initiative: 1}", "{initiative: 1}", "{extra-action: true}"});
    }
    std::string gift() { return oneIn(4) ? "{medic: true}" : bonus(); }

    template <typename Marks>
    std::string edges(int count, const Marks& marks) {
        std::vector<std::string> others{"front-right", "front-left", "back-right", "back-left", "back"};
        if (oneIn(2)) {
            random_.shuffle(others);
        }
        std::string text = "edges: {front: {" + marks() + "}";
        for (int i = 1; i < count; ++i) {
            text += ", " + others[i - 1] + ": {" + marks() + "}";
        }
        return text + "}";
    }

    std::string warrior() {
        if (oneIn(9)) {
            return edges(1 + random_.below(2), [] { return std::string("net: true"); });
        }
        const bool shoots = random_.below(8) < shooters_;
        const int sides = 1 + random_.below(shoots ? 2 : 3) * random_.below(3) / 2 + (oneIn(8) ? 1 : 0);
        std::string text = edges(sides, [&] {
            const std::string attack =
                shoots ? anyOf({"ranged: 1", "ranged: 1", "ranged: 1", "ranged: 1", "ranged: 2", "melee: 1"})
                       : anyOf({"melee: 1", "melee: 1", "melee: 1", "melee: 2", "melee: 2", "melee: 3"});
            return attack + (oneIn(9) ? ", armor: true" : "");
        });
        text += ", initiative: " + anyOf({"[1]", "[1]", "[2]", "[2]", "[2]", "[2]", "[3]", "[3]", "[2, 1]"});
        text += oneIn(6) ? ", toughness: " + anyOf({"1", "1", "2"}) : "";
        return text + (random_.below(10) < movers_ ? ", abilities: [mobility]" : "");
    }

    void add(const std::string& type, int count, const std::string& rest) {
        text_ += "  - {id: t" + std::to_string(++tiles_) + ", type: " + type + ", count: " + std::to_string(count) +
                 ", " + rest + "}\n";
    }

    Random& random_;
    int shooters_; // in eight
    int movers_;   // in ten
    int tiles_ = 0;
    std::string text_ = "format: 1\nid: ordinary\ntiles:\n";
};

} // namespace

Sparring::Sparring() : base_{builtIn("moloch"), builtIn("borgo")}, lone_{builtIn("dancer"), builtIn("mephisto")} {
    for (const char* id : {"death-breath", "new-york", "vegas", "steel-police", "sharrash", "mississippi", "uranopolis",
                           "doomsday-machine"}) {
        later_.push_back(builtIn(id));
    }
    Random random(1);
    for (int i = 0; i < 300; ++i) {
        ordinary_.push_back(packFrom(OrdinaryPack(random).text()));
    }
    for (int i = 0; i < 40; ++i) {
        wild_.push_back(packFrom(randomPack(random)));
    }
}

Setup Sparring::duel(Random& random) const {
    const auto draw = [&] {
        const int lot = random.below(100);
        const Packs& packs = lot < 50 ? ordinary_ : lot < 68 ? base_ : lot < 89 ? later_ : lot < 99 ? lone_ : wild_;
        return packs[random.below(static_cast<int>(packs.size()))];
    };
    Setup setup = setupOf({"borgo", "borgo"});
    setup.players[0].faction = draw();
    // In a mirror match no factor can stand in for one faction's being the stronger.
    setup.players[1].faction = random.below(3) == 0 ? setup.players[0].faction : draw();
    return setup;
}

} // namespace hexwright::test
