#include "editor/trial/trial.h"

#include "editor/sketch/term_edits.h"
#include "editor/trial/reach_light.h"
#include "editor/trial/stage.h"
#include "engine/game_io/action_text.h"
#include "engine/pack/editing.h"
#include "engine/standing/standing.h"

namespace hexwright {
namespace {

// A rule that should be seen at work.
struct Goal {
    std::string id;
    const Term* rule = nullptr;
};

// What is to be shown.
struct Programme {
    std::vector<Goal> goals;
    std::vector<EventKind> deeds;
    bool lasts = false; // something in it is a lasting effect

    static constexpr int ruleWorth = 10;
    static constexpr int deedWorth = 3;
    [[nodiscard]] int fullScore() const {
        return ruleWorth * (static_cast<int>(goals.size()) + (lasts ? 1 : 0)) +
               deedWorth * static_cast<int>(deeds.size());
    }
};

std::optional<EventKind> signOf(Word verb) {
    using enum Word;
    constexpr auto signs = std::to_array<std::pair<Word, EventKind>>({{DoWound, EventKind::Hit},
                                                                      {DoBlast, EventKind::Hit},
                                                                      {DoStrike, EventKind::Hit},
                                                                      {DoHeal, EventKind::Healed},
                                                                      {DoDestroy, EventKind::Destroyed},
                                                                      {DoMove, EventKind::Moved},
                                                                      {DoPush, EventKind::Moved},
                                                                      {DoPull, EventKind::Moved},
                                                                      {DoSwap, EventKind::Swapped},
                                                                      {DoExchange, EventKind::Swapped},
                                                                      {DoMark, EventKind::Marked},
                                                                      {DoPlace, EventKind::Placed},
                                                                      {DoAttack, EventKind::Hit},
                                                                      {DoSkirmish, EventKind::Hit}});
    const auto found = std::ranges::find(signs, verb, &std::pair<Word, EventKind>::first);
    return found != signs.end() ? std::optional(found->second) : std::nullopt;
}

Programme programmeOf(const Sketch& sketch) {
    Programme programme;
    for (const int index : sketch.sheetsInUse()) {
        const Definition& definition = sketch.sheets[index].definition;
        for (const Term* rule : definition.manual() ? std::vector<const Term*>() : definition.rules()) {
            if (whenOf(*rule) != Word::WhenAlways) {
                programme.goals.push_back({definition.id, rule});
            }
            for (const Term& step : rule->partsOf(Word::Do)) {
                for (const Term& verb : step.parts) {
                    programme.lasts = programme.lasts || infoOf(verb.word).role == Role::Lasting;
                    if (const auto sign = signOf(verb.word)) {
                        programme.deeds.push_back(*sign);
                    }
                }
            }
        }
    }
    return programme;
}

// Plays one position, and keeps only the acts in which something of the programme is seen.
class Performance {
public:
    Performance(const Stage& stage, const Programme& programme, int position)
        : stage_(stage), rules_(*stage.rules), programme_(programme),
          seen_(programme.goals.size()), trial_{.rules = stage.rules,
                                                .opening = stage.position(position),
                                                .position = position},
          state_(trial_.opening) {
        for (std::size_t i = 0; i < seen_.size() && !state_.over(); ++i) {
            if (!seen_[i]) {
                bringAbout(programme.goals[i]);
            }
        }
        if (programme.lasts && lastingScore_ == 0 && !state_.over()) {
            showLasting();
        }
    }

    [[nodiscard]] int score() const {
        std::vector<EventKind> missing = programme_.deeds;
        for (const Event& event : doingsIn(trial_.acts)) {
            if (const auto deed = std::ranges::find(missing, event.kind); deed != missing.end()) {
                missing.erase(deed);
            }
        }
        return Programme::ruleWorth * static_cast<int>(std::ranges::count(seen_, true)) + lastingScore_ +
               Programme::deedWorth * static_cast<int>(programme_.deeds.size() - missing.size());
    }

    [[nodiscard]] const Trial& trial() const { return trial_; }

private:
    [[nodiscard]] bool isOf(RuleId id, const Goal& goal) const {
        return id != RuleId::None && rules_[id].owner == ownSeat && rules_[id].definition != nullptr &&
               rules_[id].definition->id == goal.id && rules_[id].when == whenOf(*goal.rule);
    }

    [[nodiscard]] bool shows(const Act& act, const Goal& goal) const {
        return std::ranges::any_of(eventsOf(act), [&](const Event& event) { return isOf(event.rule, goal); });
    }

    void keep(Act act) {
        for (std::size_t i = 0; i < seen_.size(); ++i) {
            seen_[i] = seen_[i] || shows(act, programme_.goals[i]);
        }
        if (act.loneBattle && programme_.lasts &&
            !goAlike(act, battleAct(stage_.plainRules, stage_.withoutAbility(*act.origin)))) {
            lastingScore_ = Programme::ruleWorth;
        }
        state_ = act.state();
        trial_.acts.push_back(std::move(act));
    }

    bool keepIfItShows(Act act, const Goal& goal) {
        const bool worth = shows(act, goal);
        if (worth) {
            keep(std::move(act));
        }
        return worth;
    }

    [[nodiscard]] State turnOf(Seat seat, std::initializer_list<const char*> handed = {}) const {
        State state = inTurnOf(state_, seat);
        for (const char* name : handed) {
            state[seat].hand.push(rules_.tileNamed(seat, name));
        }
        refresh(rules_, state);
        return state;
    }

    // Of all the ways to use it, the one that does most to the enemy.
    void use(const Goal& goal) {
        State state = turnOf(ownSeat);
        state.turn.fresh = whenOf(*goal.rule) == Word::WhenAfterDraw;
        state.turn.orders = 1;
        std::optional<Act> best;
        int most = 0;
        int tries = 40;
        for (const Action& action : plainActions(rules_, state)) {
            // A move by mobility names no rule.
            if ((!isOf(action.rule, goal) && action.kind != ActionKind::Move) || --tries < 0) {
                continue;
            }
            Act act = actOf(stage_.rules, state, action);
            int worth = 0;
            for (const Event& event : eventsOf(act)) {
                worth += event.kind == EventKind::Hit && rules_[event.tile].owner == ownSeat ? -2 : 1;
            }
            if (shows(act, goal) && (!best || worth > most)) {
                best = std::move(act);
                most = worth;
            }
        }
        if (best) {
            keep(std::move(*best));
        }
    }

    // Either player plays or places that tile, in whatever way sets the rule off.
    bool playTile(const char* name, const Goal& goal) {
        for (const Seat seat : {ownSeat, enemySeat}) {
            const State state = turnOf(seat, {name});
            for (const Action& action : plainActions(rules_, state)) {
                if (action.tile == rules_.tileNamed(seat, name) && action.kind != ActionKind::Discard &&
                    keepIfItShows(actOf(stage_.rules, state, action), goal)) {
                    return true;
                }
            }
        }
        return false;
    }

    void placeBearer() {
        const State state = turnOf(ownSeat);
        for (const Action& action : plainActions(rules_, state)) {
            if (action.kind == ActionKind::Place && action.tile == state[ownSeat].hand.back() &&
                action.picks[0].cell() == centreCell && trial_.acts.empty()) {
                keep(actOf(stage_.rules, state, action));
            }
        }
    }

    void passTime(const Goal& goal) {
        const bool ends = whenOf(*goal.rule) == Word::WhenTurnEnd;
        for (const Seat seat : {ownSeat, enemySeat}) {
            State state = turnOf(seat);
            state.turn.stage = ends ? TurnStage::Closing : TurnStage::Starting;
            state[seat].hand = {};
            if (keepIfItShows(actOf(stage_.rules, state, {}), goal)) {
                return;
            }
        }
    }

    void bringAbout(const Goal& goal) {
        const Word when = whenOf(*goal.rule);
        if (wordIs(when, Property::Activated)) {
            use(goal);
        } else if (wordIs(when, Property::OfAPlayer)) {
            passTime(goal);
        } else if (when == Word::WhenPlaced && !state_.board.occupied.has(centreCell) && !goal.rule->has(Word::Who)) {
            placeBearer();
        } else if (when == Word::WhenPlaced) {
            playTile("guard", goal);
        } else if (when == Word::WhenMoved || when == Word::WhenTurned || when == Word::WhenEntering) {
            playTile("move", goal);
        } else if (!keepIfItShows(battleAct(stage_.rules, turnOf(ownSeat)), goal) &&
                   goal.rule->lists(Word::By, Word::ByInstant)) {
            playTile("sniper", goal);
        }
    }

    static std::optional<Action> translated(const Action& action, const Rulebook& from, const State& there,
                                            const Rulebook& to, const State& here) {
        Problems unknown;
        return readAction(to, here, actionText(from, there, action), unknown);
    }

    // Something that a player can no longer do, can now do, or does to another effect.
    bool showInTurn(Seat seat) {
        const State state = turnOf(seat, {"guard", "move", "push-back"});
        const State plain = stage_.withoutAbility(state);
        const Rulebook& plainRules = *stage_.plainRules;
        const std::vector<Action> now = plainActions(rules_, state);
        const std::vector<Action> before = plainActions(plainRules, plain);
        const bool asMany = now.size() == before.size();
        for (const Action& action : now) {
            const bool snipes = action.kind == ActionKind::Play && action.tile == rules_.tileNamed(seat, "sniper");
            const auto isUsed = [&](const Goal& goal) { return isOf(action.rule, goal); };
            if ((asMany && !snipes) || action.tile == rules_.tileNamed(seat, "deed") ||
                std::ranges::any_of(programme_.goals, isUsed)) {
                continue;
            }
            const auto twin = translated(action, rules_, state, plainRules, plain);
            const bool gained = !twin || whyNot(plainRules, plain, *twin);
            if (gained ||
                (snipes && !goAlike(actOf(stage_.rules, state, action), actOf(stage_.plainRules, plain, twin)))) {
                keep(actOf(stage_.rules, state, action));
                return true;
            }
        }
        for (const Action& action : asMany ? std::vector<Action>() : before) {
            const auto twin = translated(action, plainRules, plain, rules_, state);
            const auto why = twin ? whyNot(rules_, state, *twin) : std::nullopt;
            if (why && action.tile != TileId::None && action.tile != rules_.tileNamed(seat, "deed")) {
                trial_.prevented = {seat, action.tile, action.picks.empty() ? Cell::None : action.picks[0].cell(),
                                    *why};
                return true;
            }
        }
        return false;
    }

    // A battle shows it best.
    void showLasting() {
        const State state = turnOf(ownSeat);
        Act battle = battleAct(stage_.rules, state);
        if (!goAlike(battle, battleAct(stage_.plainRules, stage_.withoutAbility(state)))) {
            keep(std::move(battle));
        } else if (showInTurn(enemySeat) || showInTurn(ownSeat)) {
            lastingScore_ = Programme::ruleWorth - 1;
        }
    }

    const Stage& stage_;
    const Rulebook& rules_;
    const Programme& programme_;
    std::vector<bool> seen_;
    int lastingScore_ = 0;
    Trial trial_;
    State state_;
};

// A marker is tried with an instant that puts it on.
Sketch withPutter(Sketch sketch) {
    const Definition marker = sketch.main().definition;
    const Word carrier = carrierOf(sketch.definitions(), marker);
    const Whom whom = carrier == Word::WhatUnit     ? Whom::AnyEnemy
                      : carrier == Word::WhatPlayer ? Whom::Opponent
                                                    : Whom::AnyCell;
    const Term step{.parts = {{.word = Word::DoMark, .parts = {{.name = marker.id}}}}};
    const Definition putter{
        .id = freeId("put-marker", [&](const std::string& id) { return sketch.known->ability(id) != nullptr; }),
        .name = marker.name,
        .icon = marker.icon,
        .body = {.parts = {choiceTerm(Word::When, Word::WhenTurn),
                           {.word = Word::Target, .parts = keysOf(whom)},
                           {.word = Word::Do, .parts = {step}}}}};
    sketch.sheets.insert(sketch.sheets.begin(), {putter, false, true});
    sketch.host = AbilityHost::Action;
    return sketch;
}

CellSet reachOf(const Sketch& sketch, const Trial& trial) {
    Bearer bearer{.place = sketch.host == AbilityHost::Foundation ? Place::Foundation : Place::Unit,
                  .cell = centreCell,
                  .seat = ownSeat};
    bearer.sides = bearer.allSides = sketch.host == AbilityHost::Edge ? Direction::North : Directions();
    CellSet touched;
    for (const Event& event : doingsIn(trial.acts)) {
        if (sketch.main().isMarker && event.kind == EventKind::Marked && touched.empty()) {
            bearer.cell = event.cell;
        }
        touched |= event.kind != EventKind::Used && event.kind != EventKind::Paid ? event.cell : Cell::None;
    }
    const CellSet reached = bearer.cell == Cell::None
                                ? CellSet()
                                : cellsReached(*trial.rules, trial.opening, sketch.main().definition, bearer);
    // What a rule names, such as an attacker, is known only from play.
    return reached.any() ? reached : touched.any() ? touched : bearer.cell;
}

} // namespace

std::optional<Trial> tryOut(const Sketch& sketch, int first) {
    Sketch played = sketch.main().isMarker ? withPutter(sketch) : sketch;
    played.host = played.playedAs();
    const std::optional<Stage> stage = Stage::of(played);
    if (!stage) {
        return std::nullopt;
    }
    const Programme programme = programmeOf(played);
    Trial best;
    int most = -1;
    for (int i = 0; i < stage->positionCount() && most < programme.fullScore(); ++i) {
        const Performance performance(*stage, programme, (first + i) % stage->positionCount());
        if (const int score = performance.score(); score > most) {
            best = performance.trial();
            most = score;
        }
    }
    using enum Trial::Showing;
    best.showing = most == 0 ? Nothing : most >= programme.fullScore() - 1 ? All : Some;
    if (best.acts.empty() && !best.prevented) {
        best.acts.push_back(battleAct(best.rules, best.opening));
    }
    best.reach = reachOf(sketch, best);
    return best;
}

} // namespace hexwright
