#include "engine/rulebook/ability_compiler.h"

#include "engine/pack/actor.h"
#include <utility>

namespace hexwright {
namespace {

bool hasChoice(const Term& selector) {
    return anyTerm(selector, [](const Term& term) { return wordIs(term.word, Property::Chosen); });
}

bool namesCells(const Term* selector) {
    const Word what = selector != nullptr ? whatOf(*selector) : Word::WhatUnit;
    return what == Word::WhatCell || what == Word::WhatEmpty;
}

bool picksEdge(Word volley) {
    switch (as<VolleyKind>(volley)) {
    case VolleyKind::VolleyOneEdge: return true;
    case VolleyKind::VolleyAllEdges: break;
    }
    return false;
}

class RuleCompiler {
public:
    RuleCompiler(AbilityCompiler& compiler, const Definition& ability, Rule& rule)
        : compiler_(compiler), ability_(ability), rule_(rule) {}

    void compile(const Term& written) {
        const bool activated = activatedMoments.has(rule_.when);
        const Term* target = written.find(Word::Target);
        stillBoard_ = wordIs(rule_.when, Property::StillBoard) || rule_.beforeTheFall;
        rule_.strict = activated || written.has(Word::Optional) || written.has(Word::Repeat) ||
                       (target != nullptr && hasChoice(*target));
        const auto moves = [](const Term& term) {
            return wordIs(term.word, Property::MovesTiles) || term.word == Word::DoUse;
        };
        if (!activated && !stillBoard_ && (written.has(Word::Repeat) || anyTerm(written, moves))) {
            emit({.code = OpCode::Settle});
        }
        if ((rule_.instant || rule_.implant) && speaksOfSelf(compiler_.pack().definitions, written)) {
            emit({.code = OpCode::PickActor});
        }
        if (written.has(Word::Optional) && !activated) {
            emit({.code = OpCode::Confirm});
        }
        const int header = here();
        if (target != nullptr) {
            select(*target, Register::Target, firstStepAimedAtRule(written));
        }
        const int body = here();
        steps(written);
        if (written.has(Word::Repeat)) {
            emit({.code = OpCode::Again});
        }
        for (int i = 0; i < body; ++i) {
            rule_.ops[i].exit = here();
            rule_.ops[i].required = i >= header && !target->has(Word::IfAny);
        }
    }

private:
    [[nodiscard]] int here() const { return static_cast<int>(rule_.ops.size()); }

    int emit(Op op) {
        if (here() == capacity::ops) {
            throw OverCapacity{"do", capacity::ops};
        }
        op.exit = -1;
        op.step = step_;
        rule_.ops.push_back(std::move(op));
        return here() - 1;
    }

    // Ops since `first` that have nowhere to go yet go on from here when they cannot be done.
    void closeExits(int first) {
        for (int i = first; i < here(); ++i) {
            rule_.ops[i].exit = rule_.ops[i].exit < 0 ? here() : rule_.ops[i].exit;
        }
    }

    static const Term* firstStepAimedAtRule(const Term& written) {
        const auto all = written.partsOf(Word::Do);
        const auto found = std::ranges::find_if(all, [](const Term& step) { return !step.has(Word::StepTarget); });
        return found == all.end() ? nullptr : &*found;
    }

    // Leaves the selection in `into`, and what it is measured from in the register before that.
    void select(const Term& written, Register into, const Term* step) {
        const auto origin = static_cast<Register>(static_cast<int>(into) & ~1);
        if (const Term* from = written.find(Word::From)) {
            select(*from, origin, nullptr);
        }
        const SelectorId id = compiler_.selector(written, rule_.instant);
        Selector& selector = compiler_.edit(id);
        const bool kills = step != nullptr && (step->has(Word::DoWound) || step->has(Word::DoDestroy));
        selector.foundationsToo = rule_.instant && kills && selector.what == Word::WhatUnit && selector.kinds.empty() &&
                                  compiler_.gameHasFoundations();
        selector.shoots =
            step != nullptr && step->has(Word::DoStrike) && selector.reach == Reaches(Word::ReachLine) &&
            step->find(Word::DoStrike)->lists(Word::StrikeKind, Word::AsRanged) &&
            saysOnly(written, {Word::Reach, Word::Side, Word::Distance, Word::MinDistance, Word::First, Word::Choose});
        selector.heldOwnUnitsToo = step != nullptr && step->has(Word::DoRearrange);
        const Word chooser = written.choiceOf(Word::Chooser, Word::ChooserYou);
        const bool exchanges = step != nullptr && step->has(Word::DoExchange) && written.has(Word::Choose);
        emit({.code = OpCode::Select,
              .verb = exchanges ? Word::DoExchange : Word::Item,
              .into = into,
              .chooses = written.has(Word::Choose) && selector.what == Word::WhatUnit,
              .selector = id});
        if (selector.reach.meets(Reaches::thatAre(Property::Chosen))) {
            emit({.code = OpCode::PickArea, .chooser = chooser, .into = into, .selector = id});
        }
        if (written.has(Word::Choose)) {
            emit({.code = OpCode::PickTarget,
                  .chooser = chooser,
                  .into = into,
                  .number = written.numberOf(Word::Choose),
                  .upTo = written.has(Word::UpTo),
                  .ifAny = written.has(Word::IfAny)});
        }
        if (selector.foundationsToo) {
            emit({.code = OpCode::PickLayer, .into = into, .number = written.numberOf(Word::Choose)});
        }
    }

    void steps(const Term& written) {
        bool first = true;
        for (const Term& one : written.partsOf(Word::Do)) {
            // Hits that follow each other land together.
            const bool onlyHurts = std::ranges::all_of(one.parts, [](const Term& key) {
                return wordIs(key.word, Property::Hurts) || infoOf(key.word).role == Role::Other;
            });
            if (!first && !onlyHurts && !stillBoard_) {
                emit({.code = OpCode::Settle});
            }
            first = false;
            step(one, written.find(Word::Target), true);
        }
    }

    void step(const Term& written, const Term* outerTarget, bool aims) {
        const Term* const outerStep = std::exchange(step_, &written);
        const int first = here();
        for (const Term& condition : written.partsOf(Word::StepIf)) {
            emit({.code = OpCode::Check, .selector = compiler_.selector(condition)});
        }
        if (written.has(Word::StepOptional)) {
            emit({.code = OpCode::Confirm});
        }
        const Term* target = written.has(Word::StepTarget) ? written.find(Word::StepTarget) : outerTarget;
        if (written.has(Word::StepTarget)) {
            select(*target, Register::StepTarget, &written);
        } else if (aims) {
            emit({.code = target != nullptr ? OpCode::AimAtTarget : OpCode::AimAtSelf});
        }
        bool lasts = false;
        for (const Term& key : written.parts) {
            const Role role = infoOf(key.word).role;
            if (role != Role::Other && !(role == Role::Lasting && std::exchange(lasts, true))) {
                const int start = here();
                verb(key, written, target, outerTarget);
                closeExits(start);
            }
        }
        closeExits(first);
        step_ = outerStep;
    }

    void options(const Term& written, const Op& pattern, const Term* target) {
        Op ask = pattern;
        ask.code = OpCode::PickOption;
        const int question = emit(ask);
        for (const Term& option : written.parts) {
            rule_.ops[question].branches.push_back(here());
            step(option, target, false);
            emit({.code = OpCode::Jump});
        }
    }

    void use(const Term& name) {
        const auto rules = compiler_.pack().definitions.ability(name.name)->rules();
        if (rules.empty()) {
            return;
        }
        const Term& rule = *rules.front();
        const int first = here();
        if (const Term* target = rule.find(Word::Target)) {
            select(*target, Register::Target, firstStepAimedAtRule(rule));
        }
        steps(rule);
        closeExits(first);
    }

    void verb(const Term& written, const Term& inStep, const Term* target, const Term* outerTarget) {
        const Word word = written.word;
        const bool ofSelf = target == nullptr || target->lists(Word::Reach, Word::ReachSelf);
        const bool fallen = rule_.when == Word::WhenDestroyed &&
                            (ofSelf ? rule_.who == SelectorId::None : target->lists(Word::Reach, Word::ReachSubject));
        Op op{.code = OpCode::Do,
              .verb = word,
              .choice = infoOf(word).shape == Shape::Choice && !written.parts.empty() ? written.parts.front().word
                                                                                      : Word::Item,
              .chooser = wordIs(word, Property::OwnerChooses) ? Word::ChooserOwner : Word::ChooserYou,
              .number = written.number,
              .onCells = namesCells(target),
              .ofFallen = fallen && word == Word::DoReturn,
              .written = &written};
        readStep(op, inStep);
        if (infoOf(word).role == Role::Lasting) {
            op.verb = Word::DoMark;
            op.marker = compiler_.lastingEffect(ability_, inStep, op.onCells);
            const auto copy =
                std::ranges::find_if(inStep.parts, [](const Term& key) { return wordIs(key.word, Property::Copies); });
            op.selector = copy != inStep.parts.end() ? compiler_.selector(*copy) : SelectorId::None;
        }
        if (wordIs(word, Property::OnHands)) {
            const bool aimed = inStep.has(Word::StepTarget) || (target != nullptr && isOfPlayers(*target, rule_.when));
            op.choice = aimed ? Word::WhatPlayer : Word::Item;
        }
        if (word == Word::DoOneOf) {
            options(written, op, target);
        } else if (word == Word::DoUse) {
            std::ranges::for_each(written.parts, [&](const Term& name) { use(name); });
        } else if (word == Word::DoMark || word == Word::DoUnmark) {
            for (const Term& name : written.parts) {
                op.marker = compiler_.marker(name.name);
                if (rule_.implant) {
                    compiler_.lend(op.marker);
                }
                const int start = here();
                deed(op, written, target);
                closeExits(start);
            }
        } else if (wordIs(word, Property::Hurts) && word != Word::DoStrike && activatedMoments.has(rule_.when) &&
                   namesCells(outerTarget)) {
            // R3.6: it may be aimed at cells where nobody stands.
            op.required = true;
            deed(op, written, target);
        } else {
            deed(op, written, target);
        }
    }

    void readStep(Op& op, const Term& written) {
        for (const Term& key : written.parts) {
            switch (as<StepKey>(key.word)) {
            case StepKey::StepChooser: op.chooser = written.choiceOf(key.word, op.chooser); break;
            case StepKey::StepUnstoppable: op.unstoppable = true; break;
            case StepKey::StepPer: op.per = compiler_.selector(key); break;
            case StepKey::StepWhich: op.which = compiler_.tileFilter(key); break;
            case StepKey::StepTarget: // these three are ops of their own
            case StepKey::StepOptional:
            case StepKey::StepIf:
            case StepKey::StepAgainst:
            case StepKey::StepUntil: break; // these two are kept by the lasting effect's marker
            }
        }
    }

    void readStrike(Op& op, const Term& written) {
        for (const Term& key : written.parts) {
            switch (as<StrikeKey>(key.word)) {
            case StrikeKey::StrikeKind: op.strike.kind = written.choiceOf(key.word, op.strike.kind); break;
            case StrikeKey::StrikeStrength: op.strike.strength = key.number; break;
            case StrikeKey::StrikeNoBonus: op.strike.noBonus = true; break;
            case StrikeKey::StrikeFades: op.strike.fades = true; break;
            case StrikeKey::StrikeLethal: op.strike.lethal = true; break;
            case StrikeKey::StrikeMarker:
                op.marker = key.parts.empty() ? MarkerId::None : compiler_.marker(key.parts.front().name);
                break;
            }
        }
    }

    void readMove(Op& op, const Term& written) {
        op.number = 1;
        op.mayTurn = true;
        for (const Term& key : written.parts) {
            switch (as<MoveKey>(key.word)) {
            case MoveKey::MoveSteps: op.number = key.number; break;
            case MoveKey::MoveKeepFacing: op.mayTurn = false; break;
            case MoveKey::MoveTo:
                op.unasked = !key.has(Word::Choose);
                op.selector = compiler_.selector(key);
                compiler_.edit(op.selector).what =
                    whatOf(key) == Word::WhatFoundation ? Word::WhatFoundation : Word::WhatCell;
                break;
            }
        }
    }

    static void readTake(Op& op, const Term& written) {
        op.number = 1;
        op.zone = Word::InDiscards;
        op.destination = Word::ToHand;
        for (const Term& key : written.parts) {
            switch (as<TakeKey>(key.word)) {
            case TakeKey::TakeFrom: op.zone = written.choiceOf(key.word, op.zone); break;
            case TakeKey::TakeTo: op.destination = written.choiceOf(key.word, op.destination); break;
            case TakeKey::TakeTiles: op.number = key.number; break;
            case TakeKey::TakeTop: op.unasked = true; break;
            }
        }
    }

    [[nodiscard]] Word zoneOf(Word source) const {
        switch (as<Source>(source)) {
        case Source::FromHand: return Word::InHand;
        case Source::FromPool: return Word::InPool;
        case Source::FromPile: return Word::InPile;
        case Source::FromDiscards: break;
        case Source::FromThis: // A tile that is played is in the discards by then.
            return rule_.zone != Word::Item ? rule_.zone : Word::InDiscards;
        }
        return Word::InDiscards;
    }

    void deed(Op op, const Term& written, const Term* target) {
        const auto add = [&](OpCode code) {
            Op made = op;
            made.code = code;
            return emit(made);
        };
        if (op.verb == Word::DoStrike) {
            readStrike(op, written);
            op.strike.bounces = target != nullptr && target->has(Word::Heading);
            op.strike.thrown =
                target != nullptr && target->lists(Word::Reach, Word::ReachCorner) && op.strike.kind == Word::AsSpecial;
        } else if (op.verb == Word::DoMove) {
            readMove(op, written);
        } else if (op.verb == Word::DoTake) {
            readTake(op, written);
        } else if (op.verb == Word::DoPlace) {
            op.zone = zoneOf(op.choice);
        }
        compiler_.noteDeed(op);
        rule_.hurts = rule_.hurts || wordIs(op.verb, Property::Hurts);
        add(OpCode::Admit);
        const bool oneByOne = wordIs(op.verb, Property::OneByOne);
        if (op.verb == Word::DoRearrange) {
            op.choice = Word::BreaksFree;
            add(OpCode::Do);
            op.choice = Word::Item;
        }
        const int loop = oneByOne ? add(OpCode::Next) : here();
        if (wordIs(op.verb, Property::AsksCell)) {
            add(OpCode::PickDestination);
        } else if (op.verb == Word::DoRearrange) {
            add(OpCode::PickDancer);
        } else if ((op.verb == Word::DoPlace && op.choice != Word::FromThis) ||
                   (op.verb == Word::DoTake && !op.unasked)) {
            add(OpCode::PickTile);
        } else if (op.verb == Word::DoConvert || picksEdge(op.choice)) {
            add(OpCode::PickEdge);
        } else if (op.verb == Word::DoStrike && target != nullptr && target->lists(Word::Reach, Word::ReachPath)) {
            op.number = target->numberOf(Word::Distance, 1);
            add(OpCode::PickArrival);
        }
        if (op.mayTurn || wordIs(op.verb, Property::AsksFacing)) {
            add(OpCode::PickFacing);
        }
        add(OpCode::Do);
        if (oneByOne) {
            add(OpCode::Jump);
            for (int i = loop + 1; i < here(); ++i) {
                rule_.ops[i].exit = loop;
            }
        }
    }

    AbilityCompiler& compiler_;
    const Definition& ability_;
    Rule& rule_;
    const Term* step_ = nullptr;
    bool stillBoard_ = false; // its hits and markers wait for the others of the phase
};

Cost compileCost(AbilityCompiler& compiler, const Term& written) {
    Cost cost;
    for (const Term& key : written.parts) {
        switch (as<CostKey>(key.word)) {
        case CostKey::CostHealth: cost.health = key.number; break;
        case CostKey::CostWounds: cost.wounds = key.number; break;
        case CostKey::CostDiscard: cost.discards = key.number; break;
        case CostKey::CostHand: cost.hand = true; break;
        case CostKey::CostInstant:
            for (const Term& name : key.parts) {
                cost.instants.push_back(compiler.name(name.name));
            }
            break;
        case CostKey::CostMarker:
            for (const Term& name : key.parts) {
                cost.markers.push_back(compiler.marker(name.name));
            }
            break;
        }
    }
    return cost;
}

} // namespace

Rule compileRule(AbilityCompiler& compiler, const Definition& ability, const Term& whole, Usage usage) {
    Rule rule{.when = whenOf(whole),
              .who = whole.has(Word::Who) ? compiler.selector(*whole.find(Word::Who)) : SelectorId::None,
              .conditions = compiler.conditions(whole),
              .instant = usage == Usage::Instant,
              .implant = usage == Usage::Implant,
              .card = usage == Usage::Card,
              .manual = ability.manual(),
              .pack = &compiler.pack(),
              .definition = &ability};
    rule.limit = usage == Usage::Ability && wordIs(rule.when, Property::OnceATurn) ? Word::LimitTurn : Word::LimitNone;
    for (const Term& key : whole.parts) {
        switch (as<RuleKey>(key.word)) {
        case RuleKey::Whose: rule.whose = whole.choiceOf(key.word, rule.whose); break;
        case RuleKey::WhileIn: rule.zone = whole.choiceOf(key.word, rule.zone); break;
        case RuleKey::Phase: rule.phase = key.number; break;
        case RuleKey::EachEdge: rule.eachEdge = whole.choiceOf(key.word, rule.eachEdge); break;
        case RuleKey::Limit: rule.limit = whole.choiceOf(key.word, rule.limit); break;
        case RuleKey::Times: rule.times = key.number; break;
        case RuleKey::Shared: rule.shared = true; break;
        case RuleKey::Stacks: rule.stacks = true; break;
        case RuleKey::EvenNetted: rule.evenNetted = true; break;
        case RuleKey::BetweenSteps: rule.betweenSteps = true; break;
        case RuleKey::By: rule.by = setOf<HitKinds>(key.parts); break;
        case RuleKey::When: // read above
        case RuleKey::Who:
        case RuleKey::If:
        case RuleKey::Unless:
        case RuleKey::Cost: // compiled below, unless the rule is manual
        case RuleKey::Optional:
        case RuleKey::Repeat:
        case RuleKey::Target:
        case RuleKey::Do: break;
        }
    }
    if (rule.manual) {
        rule.ops = {{.code = OpCode::Do, .verb = Word::Manual}};
        return rule;
    }
    // What a fallen unit was like can be asked only while it is still there.
    if (const Term* target = whole.find(Word::Target);
        rule.when == Word::WhenDestroyed && target != nullptr && whatOf(*target) == Word::WhatUnit &&
        !target->has(Word::IfAny) && target->partsOf(Word::Reach).size() == 1 &&
        target->lists(Word::Reach, Word::ReachSubject) && target->parts.size() > 1) {
        rule.conditions.required.push_back(compiler.selector(*target));
    }
    if (const Term* cost = whole.find(Word::Cost)) {
        rule.cost = compileCost(compiler, *cost);
    }
    const auto onlyHeals = [](const Term& step) {
        return std::ranges::all_of(step.parts, [](const Term& key) {
            return key.word == Word::DoHeal || infoOf(key.word).role == Role::Other;
        });
    };
    rule.beforeTheFall = rule.when == Word::WhenKilling && !whole.has(Word::Repeat) &&
                         std::ranges::all_of(whole.partsOf(Word::Do), onlyHeals);
    RuleCompiler(compiler, ability, rule).compile(whole);
    // The file format gives this one keyword an action of its own.
    const auto isPlainMove = [&] {
        constexpr std::array shape{OpCode::AimAtSelf,  OpCode::Admit, OpCode::Next, OpCode::PickDestination,
                                   OpCode::PickFacing, OpCode::Do,    OpCode::Jump};
        return std::ranges::equal(rule.ops, shape, {}, &Op::code) && rule.ops[1].verb == Word::DoMove &&
               rule.ops[1].selector == SelectorId::None && rule.ops[1].chooser == Word::ChooserYou;
    };
    rule.mobility = usage == Usage::Ability && rule.when == Word::WhenTurn && ability.id == "mobility" && isPlainMove();
    return rule;
}

Rule furtherStepRule() {
    Rule rule{.when = Word::WhenTurn, .strict = true, .mobility = true};
    const std::array codes{OpCode::AimAtSelf,       OpCode::Admit,      OpCode::Next,
                           OpCode::PickDestination, OpCode::PickFacing, OpCode::Do};
    for (const OpCode code : codes) {
        rule.ops.push_back(
            {.code = code, .verb = Word::DoMove, .number = 1, .exit = static_cast<int>(codes.size()), .mayTurn = true});
    }
    return rule;
}

} // namespace hexwright
