#include "engine/pack/idle_words.h"

#include "engine/pack/limits.h"
#include "engine/pack/validation.h"

#include <set>

namespace hexwright {
namespace {

// What has an ability.
struct Host {
    Word what = Word::WhatUnit;
    bool printed = false; // on a tile that goes through a hand
    bool isHq = false;
    bool isMarker = false;
};

class IdleWords {
public:
    IdleWords(const Pack& pack, Problems& problems) : pack_(pack), problems_(problems) {}

    void check() {
        for (const auto* list : {&pack_.definitions.abilities, &pack_.definitions.markers}) {
            for (const Definition& definition : *list) {
                checkAnywhere(definition);
            }
        }
        for (const Definition& marker : pack_.definitions.markers) {
            checkOn(&marker, {.what = carrierOf(pack_.definitions, marker), .isMarker = true});
        }
        checkOn(pack_.playerAbilities, {.what = Word::WhatPlayer});
        for (const Tile& tile : pack_.tiles) {
            const Host host{isUnit(tile.type) ? Word::WhatUnit : Word::WhatFoundation, tile.type != TileType::Hq,
                            tile.type == TileType::Hq};
            checkOn(tile.abilities, host);
            for (const EdgeMarks& marks : tile.edges) {
                checkOn(marks.abilities, host);
            }
            checkOn(tile.grants.abilities, {});
            checkOn(tile.inflicts.abilities, {});
            checkAction(tile.action);
        }
    }

private:
    // Once for each word of a definition, however many tiles have it.
    void warn(Fault fault, const Term& term, Word detail = Word::Item) {
        if (problems_.size() < limits::problems && told_.insert(&term).second) {
            problems_.push_back({fault,
                                 {definition_->id, std::string(spelling(term.word)), std::string(spelling(detail))},
                                 definition_->standard ? at_ : term.at,
                                 Severity::Warning});
        }
    }

    template <typename Visit>
    static void forEachStep(std::span<const Term> steps, const Term* target, const Visit& visit) {
        for (const Term& step : steps) {
            const Term* aim = step.has(Word::StepTarget) ? step.find(Word::StepTarget) : target;
            visit(step, aim);
            forEachStep(step.partsOf(Word::DoOneOf), aim, visit);
        }
    }

    static bool reachesOnly(const Term& selector, Word reach) {
        return selector.partsOf(Word::Reach).size() == 1 && selector.lists(Word::Reach, reach);
    }

    static bool isSelf(const Term* target) {
        return target == nullptr || (reachesOnly(*target, Word::ReachSelf) && !target->has(Word::What));
    }

    void checkFilters(const Term& selector, Word what) {
        const bool ground = what == Word::WhatCell || what == Word::WhatEmpty;
        for (const Word key : {Word::Kind, Word::Tag, Word::NoTag, Word::Ability, Word::MinWounds, Word::MaxWounds}) {
            if (selector.has(key) &&
                (ground || what == Word::WhatPlayer || (what == Word::WhatFoundation && key == Word::Kind))) {
                warn(Fault::IdleFilter, *selector.find(key), what);
            }
        }
        for (const Word key : {Word::Is, Word::Not, Word::Having, Word::First}) {
            const auto ofTime = [](const Term& value) {
                return value.word == Word::IsInTurn || value.word == Word::IsInBattle;
            };
            if (what == Word::WhatPlayer && selector.has(key) &&
                (key == Word::First || !std::ranges::all_of(selector.partsOf(key), ofTime))) {
                warn(Fault::IdleFilter, *selector.find(key), what);
            }
        }
        if (ground && selector.choiceOf(Word::Side, Word::SideAny) != Word::SideAny) {
            warn(Fault::IdleFilter, *selector.find(Word::Side), what);
        }
    }

    // Z5.2: only healing comes before the victim falls.
    void checkVictim(const Term& verb, const Term* aim, Word when) {
        const bool victim = when == Word::WhenKilling && aim != nullptr && reachesOnly(*aim, Word::ReachOther) &&
                            whatOf(*aim) == Word::WhatUnit;
        if (victim && infoOf(verb.word).role != Role::Other && !wordIs(verb.word, Property::Aimless) &&
            verb.word != Word::DoHeal) {
            warn(Fault::GoneByThen, verb);
        }
    }

    void checkAnywhere(const Definition& definition) {
        definition_ = &definition;
        for (const Term* rule :
             definition.standard || definition.manual() ? std::vector<const Term*>() : definition.rules()) {
            forEachTerm(*rule, [&](const Term& term) {
                if (term.has(Word::Reach)) {
                    checkFilters(term, isOfPlayers(term, whenOf(*rule)) ? Word::WhatPlayer : whatOf(term));
                }
            });
            const Word when = whenOf(*rule);
            const bool inBattle = when == Word::WhenPhase || when == Word::WhenCovering ||
                                  when == Word::WhenBattleStart || when == Word::WhenBattleEnd ||
                                  when == Word::WhenAfterBattle;
            forEachStep(rule->partsOf(Word::Do), rule->find(Word::Target), [&](const Term& step, const Term* aim) {
                for (const Term& verb : step.parts) {
                    checkVictim(verb, aim, when);
                    const bool fights = verb.word == Word::DoBattle || verb.word == Word::DoSkirmish;
                    const bool ofTurn = verb.word == Word::DoEndTurn || verb.word == Word::DoOrder;
                    if ((fights && inBattle) || (ofTurn && when == Word::WhenTurnEnd)) {
                        warn(Fault::TooLate, verb, when);
                    }
                }
            });
        }
    }

    void checkOn(const std::vector<Mention>& mentions, const Host& host) {
        for (const Mention& mention : mentions) {
            at_ = mention.at;
            checkOn(pack_.definitions.ability(mention.id), host);
        }
    }

    void checkOn(const Definition* definition, const Host& host) {
        if (definition == nullptr || definition->manual() || (definition->standard && host.isMarker)) {
            return;
        }
        definition_ = definition;
        for (const Term* rule : definition->rules()) {
            const Word when = whenOf(*rule);
            const bool own = !rule->has(Word::Who);
            // R1.2: an HQ is placed before anything can be set off. A marker comes after its carrier.
            const bool placedBefore =
                when == Word::WhenPlaced && own && (host.isHq || (host.isMarker && host.what == Word::WhatUnit));
            if (rule->has(Word::WhileIn) && !host.printed) {
                warn(Fault::NeverHappens, *rule->find(Word::WhileIn));
            } else if (placedBefore || (when == Word::WhenInHand && !host.printed)) {
                warn(Fault::NeverHappens, rule->find(Word::When)->parts.front());
            }
            const Word what = rule->has(Word::WhileIn) ? Word::WhatPlayer : host.what;
            forEachTerm(*rule, [&](const Term& term) {
                if (term.has(Word::Reach) && isSelf(&term) && (what == Word::WhatPlayer || what == Word::WhatCell)) {
                    checkFilters(term, what);
                }
            });
            const bool gone =
                when == Word::WhenDestroyed && own && (what == Word::WhatUnit || what == Word::WhatFoundation);
            forEachStep(rule->partsOf(Word::Do), rule->find(Word::Target), [&](const Term& step, const Term* aim) {
                for (const Term& verb : isSelf(aim) ? std::span(step.parts) : std::span<const Term>()) {
                    checkOnSelf(verb, what, gone);
                }
            });
            checkShoves(*rule, what == Word::WhatUnit && !gone && when != Word::WhenInHand);
        }
    }

    // Its player picks a unit for it to be measured from.
    void checkAction(const Mention& action) {
        at_ = action.at;
        definition_ = pack_.definitions.ability(action.id);
        for (const Term* rule : definition_ != nullptr ? definition_->rules() : std::vector<const Term*>()) {
            checkShoves(*rule, whenOf(*rule) == Word::WhenTurn);
        }
    }

    [[nodiscard]] bool hasLongLinks() const {
        const auto lengthens = [](const Definition& one) {
            return anyTerm(one.body, [](const Term& term) { return term.word == Word::DoLinkRange; });
        };
        return std::ranges::any_of(pack_.definitions.abilities, lengthens) ||
               std::ranges::any_of(pack_.definitions.markers, lengthens);
    }

    static bool findsOnlyNeighbours(const Term& selector) {
        const auto isNear = [&](const Term& reach) {
            const bool touches =
                reach.word == Word::ReachAdjacent || reach.word == Word::ReachEdge || reach.word == Word::ReachPointing;
            const bool spans = reach.word == Word::ReachLinked || reach.word == Word::ReachRange ||
                               reach.word == Word::ReachArea || reach.word == Word::ReachPath;
            return touches ||
                   ((spans || reach.word == Word::ReachLine) && selector.numberOf(Word::Distance, spans ? 1 : 0) == 1);
        };
        return selector.has(Word::Reach) && std::ranges::all_of(selector.partsOf(Word::Reach), isNear);
    }

    // R3.3, M4.4: a unit is not moved against itself, and a pull needs a free cell that is nearer. That may be the
    // origin's own, if no unit `stands` there or an earlier step may have cleared it.
    void checkShoves(const Term& rule, bool stands) {
        bool stirred = rule.lists(Word::Cost, Word::CostWounds);
        forEachStep(rule.partsOf(Word::Do), rule.find(Word::Target), [&](const Term& step, const Term* aim) {
            const Term* from = aim != nullptr ? aim->find(Word::From) : nullptr;
            const bool fromUnit =
                from == nullptr ? stands : whatOf(*from) == Word::WhatUnit && from->numberOf(Word::Choose) == 1;
            const bool near = aim != nullptr && findsOnlyNeighbours(*aim);
            const bool itself =
                aim != nullptr && (isSelf(aim) || (reachesOnly(*aim, Word::ReachSubject) && !rule.has(Word::Who)));
            for (const Term& verb : step.parts) {
                if (verb.word == Word::DoPull && near && fromUnit && !stirred &&
                    !(aim->lists(Word::Reach, Word::ReachLinked) && hasLongLinks())) {
                    warn(Fault::NoRoomToPull, verb);
                } else if (wordIs(verb.word, Property::FromOrigin) && itself && from == nullptr && stands) {
                    warn(Fault::NeverReaches, verb, Word::WhatUnit);
                }
                const bool clears =
                    wordIs(verb.word, Property::Hurts) || verb.word == Word::DoReturn || verb.word == Word::DoRemove;
                const bool sparesOrigin = near && from == nullptr && !aim->lists(Word::Reach, Word::ReachArea);
                stirred = stirred || wordIs(verb.word, Property::MovesTiles) || verb.word == Word::DoUse ||
                          (clears && !sparesOrigin);
            }
        });
    }

    void checkOnSelf(const Term& verb, Word what, bool gone) {
        const Role role = infoOf(verb.word).role;
        if (role == Role::Other || wordIs(verb.word, Property::Aimless)) {
            return;
        }
        if (gone && verb.word != Word::DoReturn) {
            warn(Fault::GoneByThen, verb);
        } else if (verb.word == Word::DoForbid || verb.word == Word::DoTrait) {
            for (const Term& value : verb.parts) {
                if (!exceptionSuits(value.word, what == Word::WhatEmpty ? Word::WhatCell : what)) {
                    warn(Fault::NeverReaches, value,
                         wordIs(value.word, Property::OnPlayers)     ? Word::WhatPlayer
                         : wordIs(value.word, Property::OnCellsOnly) ? Word::WhatCell
                                                                     : Word::WhatUnit);
                }
            }
        } else if ((what == Word::WhatPlayer && !wordIs(verb.word, Property::OnPlayers) &&
                    !wordIs(verb.word, Property::OnAnything)) ||
                   (what == Word::WhatFoundation && role == Role::Lasting && verb.word != Word::DoAddTag)) {
            warn(Fault::NeverReaches, verb, Word::WhatUnit);
        }
    }

    const Pack& pack_;
    Problems& problems_;
    const Definition* definition_ = nullptr;
    SourcePosition at_; // of its mention
    std::set<const Term*> told_;
};

} // namespace

void warnOfIdleWords(const Pack& pack, Problems& problems) {
    IdleWords(pack, problems).check();
}

} // namespace hexwright
