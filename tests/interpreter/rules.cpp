#include "tests/interpreter/world.h"

#include <utility>

namespace hexwright::test::plain {
namespace {

Word limitOf(const Scene& scene, const Term& rule) {
    const bool once = wordIs(whenOf(rule), Property::OnceATurn) && !scene.holding.instant;
    return rule.choiceOf(Word::Limit, once ? Word::LimitTurn : Word::LimitNone);
}

// The activated rules of one ability share their limit, if it is the same.
Usage usageOf(const Scene& scene) {
    const Term& rule = *scene.rule;
    const Holding& holding = scene.holding;
    const Word limit = limitOf(scene, rule);
    const std::vector<const Term*> rules = holding.definition->rules();
    const auto first = std::ranges::find(rules, Word::WhenTurn, [](const Term* it) { return whenOf(*it); });
    const Term* counted = whenOf(rule) == Word::WhenTurn && limitOf(scene, **first) == limit ? *first : &rule;
    if (rule.has(Word::Shared) || holding.instant) {
        return {counted, Thing::player(holding.seat), nowhere, holding.seat, limit};
    }
    const bool apiece = holding.ofMarker() || rule.has(Word::Stacks);
    return {counted, holding.self, apiece ? holding.giver : nowhere, holding.seat, limit};
}

const Term& verbOf(const Term& step) {
    return *std::ranges::find_if(step.parts, [](const Term& key) { return infoOf(key.word).role != Role::Other; });
}

int hqOf(Play& play, int seat) {
    const std::vector<int> units = play.world.units();
    return *std::ranges::find_if(
        units, [&](int unit) { return play[unit].seat == seat && play[unit].tile->type == TileType::Hq; });
}

// Nothing if they are not all there.
std::optional<std::vector<Token>> afterSpending(Play& play, const Scene& scene, const Term& cost) {
    std::vector<Token> tokens = play.world.tokens;
    for (const Term& name : cost.partsOf(Word::CostMarker)) {
        const auto found = std::find_if(tokens.rbegin(), tokens.rend(), [&](const Token& token) {
            return token.step == nullptr && token.on == scene.holding.self && token.definition->id == name.name;
        });
        if (found == tokens.rend()) {
            return std::nullopt;
        }
        tokens.erase(std::prev(found.base()));
    }
    return tokens;
}

class Run {
public:
    Run(Play& play, Scene scene) : play_(play), scene_(std::move(scene)), moment_(whenOf(*scene_.rule)) {}

    bool go() {
        const Term& rule = *scene_.rule;
        const bool activated = wordIs(moment_, Property::Activated);
        const auto chooses = [](const Term& term) { return term.word == Word::Choose; };
        strict_ = activated || rule.has(Word::Optional) ||
                  (rule.has(Word::Target) && anyTerm(*rule.find(Word::Target), chooses));
        play_.depth = scene_.depth;
        if (!activated && anyTerm(rule, [](const Term& term) { return wordIs(term.word, Property::MovesTiles); })) {
            dealHits();
        }
        if (rule.has(Word::Optional) && !activated && play_.choose(2) == 1) {
            return false;
        }
        const std::size_t choices = play_.widths.size();
        body(rule);
        play_.futile =
            play_.futile || (!begun_ && (activated || rule.has(Word::Optional) || play_.widths.size() > choices));
        return begun_;
    }

private:
    enum class Result : std::uint8_t { Done, Skipped, Blocked };

    void dealHits() {
        if (!wordIs(moment_, Property::StillBoard)) {
            settle(play_);
            play_.depth = scene_.depth;
        }
    }

    // False if the rule is given up.
    bool body(const Term& rule) {
        const Term* target = rule.find(Word::Target);
        if (target != nullptr) {
            scene_.target = select(*target);
            ruleOrigin_ = scene_.origin;
            if (scene_.target.empty() && !target->has(Word::IfAny) && !declined_) {
                return begun_ || !strict_;
            }
        }
        const std::span<const Term> steps = rule.partsOf(Word::Do);
        return std::ranges::all_of(steps, [&](const Term& one) {
            if (&one != steps.data() && !wordIs(verbOf(one).word, Property::Hurts)) {
                dealHits();
            }
            scene_.origin = target != nullptr ? ruleOrigin_ : Things{scene_.holding.self};
            return step(one, target, target != nullptr ? scene_.target : selfIfThere()) != Result::Blocked || begun_ ||
                   !strict_;
        });
    }

    [[nodiscard]] Things selfIfThere() const {
        return play_.world.isThere(scene_.holding.self) ? Things{scene_.holding.self} : Things{};
    }

    Things select(const Term& selector) {
        const Term* from = selector.find(Word::From);
        const Things origins =
            from != nullptr && anyTerm(*from, [](const Term& term) { return term.word == Word::Choose; })
                ? select(*from)
                : originsOf(play_, scene_, selector);
        scene_.origin = origins;
        const bool ofFallen = moment_ == Word::WhenDestroyed && selector.partsOf(Word::Reach).size() == 1 &&
                              selector.lists(Word::Reach, Word::ReachSubject) && whatOf(selector) == Word::WhatUnit;
        const bool needsOrigin = (selector.word == Word::Target && !selector.has(Word::IfAny)) ||
                                 (from != nullptr && from->has(Word::Choose));
        Things found = needsOrigin && origins.empty() ? Things{}
                       : ofFallen                     ? scene_.subject
                                                      : findFrom(play_, scene_, selector, origins);
        declined_ = false;
        if (!selector.has(Word::Choose)) {
            return found;
        }
        std::erase_if(found, [&](Thing thing) {
            return thing.isUnit() && play_.view[thing].exceptions.contains(Word::NoBeingChosen);
        });
        const int most = std::min(selector.numberOf(Word::Choose), static_cast<int>(found.size()));
        const int count = selector.has(Word::UpTo) ? play_.choose(most + 1) : most;
        declined_ = count == 0 && most > 0;
        play_.futile = play_.futile || (declined_ && strict_ && !begun_);
        Things picked;
        for (int next = 0; std::ssize(picked) < count; ++next) {
            next += play_.choose(found.size() - next - (count - picked.size()) + 1);
            picked.push_back(found[next]);
        }
        chose_ = true;
        return picked;
    }

    Result step(const Term& step, const Term* aim, Things targets) {
        const Result result = tryStep(step, aim, std::move(targets));
        play_.futile = play_.futile || (chose_ && result == Result::Blocked);
        chose_ = chose_ && result == Result::Skipped;
        return result;
    }

    Result tryStep(const Term& step, const Term* aim, Things targets) {
        const Term& verb = verbOf(step);
        if (!allHold(play_, scene_, step.partsOf(Word::StepIf))) {
            return Result::Skipped;
        }
        if (step.has(Word::StepOptional)) {
            if (play_.choose(2) == 1) {
                play_.futile = play_.futile || (strict_ && !begun_);
                return Result::Skipped;
            }
            chose_ = true;
        }
        const Term* const outerAim = aim;
        if (const Term* own = step.find(Word::StepTarget)) {
            targets = select(*(aim = own));
            if (targets.empty() && own->has(Word::Choose) && !own->has(Word::UpTo)) {
                return Result::Blocked;
            }
        }
        if (verb.word == Word::DoOneOf) {
            chose_ = true;
            return this->step(verb.parts[play_.choose(verb.parts.size())], aim, targets);
        }
        const auto namesCells = [](const Term* selector) {
            return selector != nullptr && (whatOf(*selector) == Word::WhatCell || whatOf(*selector) == Word::WhatEmpty);
        };
        const bool ofPlayers = wordIs(verb.word, Property::OnHands) &&
                               (step.has(Word::StepTarget) || (aim != nullptr && isOfPlayers(*aim, moment_)));
        if (wordIs(verb.word, Property::Aimless) && !ofPlayers) {
            targets = {scene_.holding.self.isPlayer() && wordIs(verb.word, Property::OnHands)
                           ? scene_.holding.self
                           : Thing::player(scene_.holding.seat)};
        } else if (verb.word == Word::DoReturn && moment_ == Word::WhenDestroyed && aim == nullptr &&
                   !scene_.rule->has(Word::Who)) {
            targets = scene_.subject;
        }
        // R3.6: cells may be bombed where nobody stands.
        const bool anyway = wordIs(moment_, Property::Activated) && wordIs(verb.word, Property::Hurts) &&
                            verb.word != Word::DoStrike && namesCells(outerAim);
        const bool takesNone = verb.word == Word::DoTake && step.has(Word::StepPer) &&
                               countOf(play_, scene_, *step.find(Word::StepPer)) == 0;
        if ((targets.empty() && !anyway) || takesNone) {
            return Result::Skipped;
        }
        const Doing doing{scene_, step, verb, namesCells(aim)};
        // What is done to one, or paid for it, may make it possible for the next.
        const bool some = std::ranges::any_of(targets, [&](Thing thing) { return canDo(play_, doing, thing); });
        const bool dropped = std::erase_if(targets, [&](Thing thing) { return !canDo(play_, doing, thing, some); }) > 0;
        play_.futile = play_.futile || (dropped && chose_ && !anyway);
        if ((targets.empty() && !anyway) || (verb.word == Word::DoExchange && targets.size() != 2)) {
            return Result::Blocked;
        }
        const bool first = !begun_;
        begin();
        perform(play_, doing, targets, first);
        return Result::Done;
    }

    // A rule is paid for, and counts as used, once it does something.
    void begin() {
        if (std::exchange(begun_, true)) {
            return;
        }
        if (usageOf(scene_).limit != Word::LimitNone) {
            play_.world.usages.push_back(usageOf(scene_));
        }
        if (const Term* cost = scene_.rule->find(Word::Cost)) {
            const int seat = scene_.holding.seat;
            play_[hqOf(play_, seat)].wounds += cost->numberOf(Word::CostHealth);
            if (cost->has(Word::CostWounds) && play_.world.isThere(scene_.holding.self)) {
                play_[scene_.holding.self.index].wounds += cost->numberOf(Word::CostWounds);
            }
            play_.world.tokens = afterSpending(play_, scene_, *cost).value_or(play_.world.tokens);
            const int held = static_cast<int>(play_.zone(seat, Word::InHand).size());
            discardSome(play_, seat, cost->has(Word::CostHand) ? held : cost->numberOf(Word::CostDiscard));
        }
    }

    Play& play_;
    Scene scene_;
    Word moment_;
    Things ruleOrigin_;
    bool strict_ = false; // it is not begun unless its first step can be done
    bool begun_ = false;
    bool chose_ = false;
    bool declined_ = false;
};

} // namespace

bool canUse(Play& play, const Scene& scene) {
    if (std::ranges::count(play.world.usages, usageOf(scene)) >= scene.rule->numberOf(Word::Times, 1)) {
        return false;
    }
    const Term* cost = scene.rule->find(Word::Cost);
    if (cost == nullptr) {
        return true;
    }
    const auto survives = [&](int unit, Word price) {
        return play[unit].wounds + cost->numberOf(price) <= enduranceOf(play, unit);
    };
    const Thing self = scene.holding.self;
    return survives(hqOf(play, scene.holding.seat), Word::CostHealth) &&
           (!cost->has(Word::CostWounds) ||
            (self.isUnit() && play.world.isThere(self) && survives(self.index, Word::CostWounds))) &&
           std::ssize(play.zone(scene.holding.seat, Word::InHand)) >= cost->numberOf(Word::CostDiscard) &&
           afterSpending(play, scene, *cost);
}

bool run(Play& play, const Scene& scene) {
    return Run(play, scene).go();
}

} // namespace hexwright::test::plain
