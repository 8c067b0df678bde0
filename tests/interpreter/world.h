#pragma once

#include "engine/pack/pack.h"
#include "tests/interpreter/hexes.h"

#include <set>

// A duel, played as literally as docs/abilities.md and the ability reference say, straight from the packs' terms and
// with no thought for speed. It shares no code with the compiled rules, and is their cross-check.
namespace hexwright::test::plain {

struct Thing {
    enum class Sort : std::uint8_t { Unit, Cell, Player };
    Sort sort{};
    int index = nowhere; // in World::pieces, a cell, or a seat

    static Thing unit(int index) { return {Sort::Unit, index}; }
    static Thing cell(int index) { return {Sort::Cell, index}; }
    static Thing player(int index) { return {Sort::Player, index}; }
    [[nodiscard]] bool isUnit() const { return sort == Sort::Unit; }
    [[nodiscard]] bool isPlayer() const { return sort == Sort::Player; }
    bool operator==(const Thing&) const = default;
};
using Things = std::vector<Thing>;

struct Piece {
    const Tile* tile = nullptr;
    int seat = 0;
    int cell = nowhere; // where it was last
    int facing = 0;
    int wounds = 0;
    bool gone = false;
    std::set<int> spent; // its chances to attack in this battle
    bool operator==(const Piece&) const = default;
};

// A marker, or a lasting effect with its `step`.
struct Token {
    const Pack* pack = nullptr;
    const Definition* definition = nullptr;
    const Term* step = nullptr;
    Thing on;
    int seat = 0;
    int giver = nowhere;
    int times = 1;
    Word until = Word::UntilNever;
    bool due = false;
    bool operator==(const Token&) const = default;
};

struct Usage {
    const void* rule = nullptr;
    Thing by;
    int giver = nowhere;
    int seat = nowhere;
    Word limit{};
    bool operator==(const Usage&) const = default;
};

using Pile = std::vector<const Tile*>; // the top is last

struct Player {
    const Pack* pack = nullptr;
    std::map<Word, Pile> zones{{Word::InPile, {}}, {Word::InHand, {}}, {Word::InDiscards, {}}, {Word::InPool, {}}};
    bool operator==(const Player&) const = default;
};

struct World {
    std::vector<Piece> pieces; // those that have left stay listed
    std::vector<Token> tokens;
    std::vector<Usage> usages;
    std::array<Player, 2> players;
    int seat = 0; // whose turn it is
    bool mustDiscard = false;
    bool operator==(const World&) const = default;

    [[nodiscard]] int unitAt(int cell) const {
        const auto found = std::ranges::find_if(pieces, [&](const Piece& it) { return !it.gone && it.cell == cell; });
        return found == pieces.end() ? nowhere : static_cast<int>(found - pieces.begin());
    }
    // In the order of cells.
    [[nodiscard]] std::vector<int> units() const {
        std::vector<int> all;
        for (int cell = 0; cell < cells; ++cell) {
            if (unitAt(cell) != nowhere) {
                all.push_back(unitAt(cell));
            }
        }
        return all;
    }
    [[nodiscard]] int cellOf(Thing thing) const {
        return thing.isUnit() ? pieces[thing.index].cell : thing.isPlayer() ? nowhere : thing.index;
    }
    [[nodiscard]] bool isThere(Thing thing) const { return !thing.isUnit() || !pieces[thing.index].gone; }
};

// One ability, as one thing has it.
struct Holding {
    const Pack* pack = nullptr;
    const Definition* definition = nullptr;
    Thing self;
    int seat = 0;
    int giver = nowhere;
    std::vector<int> ways; // of the edges that carry it
    int marker = nowhere;  // in World::tokens, as they were
    bool granted = false;
    bool instant = false;
    bool operator==(const Holding&) const = default;

    [[nodiscard]] bool ofMarker() const { return marker != nowhere; }
};

// What follows from the board for one unit, cell or player.
struct Bearing {
    bool netted = false;
    bool silenced = false;
    std::map<Word, int> bonus;
    std::optional<int> setInitiative;
    std::set<int> attacksAt;
    std::array<EdgeMarks, 6> marks; // by direction
    std::set<std::string> tags;
    std::set<std::string> switchedOff;
    std::set<Word> exceptions; // immunities, bans and traits

    [[nodiscard]] int plus(Word value) const { return bonus.contains(value) ? bonus.at(value) : 0; }
};

struct View {
    std::map<std::pair<Thing::Sort, int>, Bearing> bearings;
    std::vector<Holding> holdings;

    Bearing& operator[](Thing thing) { return bearings[{thing.sort, thing.index}]; }
    Bearing& operator[](int unit) { return (*this)[Thing::unit(unit)]; }
};

struct Blow {
    int target = nowhere;
    int source = nowhere;
    int seat = 0;
    std::set<Word> kinds;
    int melee = 0; // what armor does not touch
    int shot = 0;
    int wounds = 0;
    int way = nowhere;
    bool lethal = false;
    bool unstoppable = false;
    bool cancelled = false;
    bool redirected = false;
    std::optional<Token> marker;
    int depth = 0;
};

// A rule at work, and what it knows.
struct Scene {
    Holding holding;
    const Term* rule = nullptr;
    Things subject;
    Things other;
    Things origin;
    Things target;
    int wounds = 0; // or the tiles drawn
    int strength = 0;
    int depth = 0;
};

// Thrown where the game leaves what is compared: at its ending, or in a long chain of triggers.
struct Beyond {};

// One way through one action. Every choice takes its answer from `answers`, so that all ways can be tried in turn.
struct Play {
    World world;
    View view;
    std::vector<Blow> blows;
    std::vector<Token> promised;
    std::set<int> doomed;
    std::vector<Scene> agenda;
    std::vector<Scene> urgent;
    std::vector<int> answers;
    std::vector<int> widths;
    std::map<int, std::set<std::pair<int, Word>>> held; // by unit: direction and kind
    enum class Time : std::uint8_t { Turn, TurnEnd, Battle, AfterBattle };
    Time time = Time::Turn;
    bool futile = false; // something was chosen that could not be acted on, which a game need not offer
    int blow = nowhere;  // that interceptors look at
    const Tile* played = nullptr;
    bool wantsBattle = false;
    bool wantsEnd = false;
    int phase = 0;
    int depth = 0;

    int choose(std::size_t options) {
        if (options < 2) {
            return 0;
        }
        widths.push_back(static_cast<int>(options));
        answers.resize(std::max(answers.size(), widths.size()));
        return answers[widths.size() - 1];
    }
    template <typename T>
    T oneOf(const std::vector<T>& options) {
        return options[choose(options.size())];
    }
    Piece& operator[](int unit) { return world.pieces[unit]; }
    Pile& zone(int seat, Word which) { return world.players[seat].zones[which]; }
};

// selectors.cpp
Things find(Play& play, const Scene& scene, const Term& selector);
Things originsOf(Play& play, const Scene& scene, const Term& selector);
Things findFrom(Play& play, const Scene& scene, const Term& selector, const Things& origins);
int countOf(Play& play, const Scene& scene, const Term& selector);
bool holds(Play& play, const Scene& scene, const Term& condition);
bool allHold(Play& play, const Scene& scene, std::span<const Term> conditions);
bool applies(Play& play, const Scene& scene);
std::vector<int> lineOfFire(Play& play, int cell, int direction);

// bearings.cpp
void look(Play& play);
Holding holdingOf(const World& world, int token);
// Nothing if the rule is switched off, or has no edge to work through.
std::optional<Scene> sceneOf(Play& play, const Holding& holding, const Term& rule);

// blows.cpp
void aim(Play& play, Blow blow);
void volley(Play& play, int unit);
// The hits land, the destroyed leave, and the promised markers are put down.
void settle(Play& play);
int enduranceOf(Play& play, int unit);
void destroy(Play& play, int unit);
void leave(Play& play, int unit);
bool canPut(Play& play, const Token& token);

// moments.cpp
struct Happening {
    Word moment{};
    Thing subject;
    Things other;
    Blow blow;
    bool ownOnly = false;
};
std::vector<Scene> scenesAt(Play& play, Word moment);
void announce(Play& play, const Happening& happening);
void runUrgent(Play& play);
void runAgenda(Play& play);

// rules.cpp
bool canUse(Play& play, const Scene& scene);
// False if it did nothing.
bool run(Play& play, const Scene& scene);

// deeds.cpp
struct Doing {
    Scene& scene;
    const Term& step;
    const Term& verb;
    bool onCells = false;
};
bool canDo(Play& play, const Doing& doing, Thing target, bool inItsTurn = false);
void perform(Play& play, const Doing& doing, const Things& targets, bool mustChange);
int unitOf(Play& play, Thing thing);
bool mayPlace(Play& play, int cell);
void draw(Play& play, int seat, int count);
void discardSome(Play& play, int seat, int count);
void arrive(Play& play, const Tile* tile, int seat, int cell, int facing);

// turns.cpp
// Each action up to its first choice: "end", "discard TILE", "place TILE CELL", "play TILE" or "use CELL ABILITY".
std::set<std::string> openings(const World& world);
struct Outcome {
    World world;
    bool futile = false;
    bool operator==(const Outcome&) const = default;
};
// Throws Beyond past `limit` ways.
std::vector<Outcome> outcomesOf(const World& world, const std::string& opening, int limit);

} // namespace hexwright::test::plain
