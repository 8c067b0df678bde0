#include "engine/rulebook/ability_compiler.h"

#include <utility>

namespace hexwright {
namespace {

bool hurts(Word verb) {
    return verb >= Word::DoWound && verb <= Word::DoStrike;
}

bool concernsPlayers(Word verb) {
    return verb >= Word::DoDraw && verb <= Word::DoOrder;
}

bool needsNoTarget(Word verb) {
    return concernsPlayers(verb) || verb == Word::DoOneOf || verb == Word::DoUse ||
           (infoOf(verb).role >= Role::HitDeed && verb != Word::DoRedirect);
}

bool uses(const Term& term, const auto& test) {
    bool found = false;
    forEachTerm(term, [&](const Term& part) { found = found || test(part); });
    return found;
}

bool hasChoice(const Term& selector) {
    return uses(selector, [](const Term& term) {
        return term.word == Word::Choose || term.word == Word::ReachTriangle || term.word == Word::ReachRow;
    });
}

bool namesCells(const Term* selector) {
    const Word what = selector != nullptr ? selector->choiceOf(Word::What, Word::WhatUnit) : Word::WhatUnit;
    return what == Word::WhatCell || what == Word::WhatEmpty;
}

// Whether a selector, or one inside it, is measured from the ability's own unit.
bool startsAtSelf(const Term& selector) {
    constexpr Reaches absolute{Word::ReachGiver,    Word::ReachTarget, Word::ReachOrigin,
                               Word::ReachTriangle, Word::ReachRow,    Word::ReachAnywhere};
    bool found = false;
    for (const Term& key : selector.parts) {
        for (const Term& reach : key.word == Word::Reach ? std::span(key.parts) : std::span<const Term>()) {
            found = found || reach.word == Word::ReachSelf || (!absolute.has(reach.word) && !selector.has(Word::From));
        }
        found = found || ((key.word == Word::From || key.word == Word::Except) && startsAtSelf(key));
    }
    return found;
}

class RuleCompiler {
public:
    RuleCompiler(AbilityCompiler& compiler, const Definition& ability, Rule& rule)
        : compiler_(compiler), ability_(ability), rule_(rule) {}

    void compile(const Term& written, Usage usage) {
        const bool activated = activatedMoments.has(rule_.when);
        const Term* target = written.find(Word::Target);
        stillBoard_ = Moments{Word::WhenPhase, Word::WhenAttacking, Word::WhenHitting, Word::WhenHit}.has(rule_.when) ||
                      rule_.beforeTheFall;
        rule_.strict = activated || written.has(Word::Optional) || written.has(Word::Repeat) ||
                       (target != nullptr && hasChoice(*target));
        const auto moves = [](const Term& term) {
            return (term.word >= Word::DoMove && term.word <= Word::DoRearrange) ||
                   (term.word >= Word::DoPlace && term.word <= Word::DoRemove) || term.word == Word::DoUse;
        };
        if (!activated && !stillBoard_ && (written.has(Word::Repeat) || uses(written, moves))) {
            emit({.code = OpCode::Settle});
        }
        if (usage != Usage::Ability && speaksOfSelf(written)) {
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
            emit({.code = OpCode::Again, .verb = Word::Repeat});
        }
        for (int i = 0; i < body; ++i) {
            rule_.ops[i].exit = here();
            rule_.ops[i].required = i >= header;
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

    [[nodiscard]] const Term& used(const Term& name) const {
        return *compiler_.pack().definitions.ability(name.name)->rules().front();
    }

    [[nodiscard]] bool stepSpeaksOfSelf(const Term& step, bool ruleHasTarget) const {
        const Term* target = step.find(Word::StepTarget);
        bool found = target != nullptr && startsAtSelf(*target);
        for (const Term& verb : step.parts) {
            const bool acts = infoOf(verb.word).role != Role::Other && !needsNoTarget(verb.word);
            found = found || (acts && target == nullptr && !ruleHasTarget) || verb.word == Word::DoStrike;
            for (const Term& item : verb.parts) {
                found = found ||
                        (verb.word == Word::DoOneOf && stepSpeaksOfSelf(item, ruleHasTarget || target != nullptr)) ||
                        (verb.word == Word::DoUse && speaksOfSelf(used(item))) ||
                        (item.word == Word::MoveTo && startsAtSelf(item));
            }
        }
        return found;
    }

    [[nodiscard]] bool speaksOfSelf(const Term& written) const {
        const Term* target = written.find(Word::Target);
        const auto ofSelf = [](const Term& condition) { return startsAtSelf(condition); };
        const auto fromSelf = [](const Term& term) { return term.word >= Word::DoPush && term.word <= Word::DoSwap; };
        return (target != nullptr &&
                (startsAtSelf(*target) || (!target->has(Word::From) && uses(written, fromSelf)))) ||
               std::ranges::any_of(written.partsOf(Word::If), ofSelf) ||
               std::ranges::any_of(written.partsOf(Word::Unless), ofSelf) ||
               (written.has(Word::Cost) &&
                (written.find(Word::Cost)->has(Word::CostWounds) || written.find(Word::Cost)->has(Word::CostMarker))) ||
               std::ranges::any_of(written.partsOf(Word::Do),
                                   [&](const Term& step) { return stepSpeaksOfSelf(step, target != nullptr); });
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
        selector.heldOwnUnitsToo = step != nullptr && step->has(Word::DoRearrange);
        const Word chooser = written.choiceOf(Word::Chooser, Word::ChooserYou);
        emit({.code = OpCode::Select, .into = into, .selector = id});
        if (selector.reach.meets({Word::ReachTriangle, Word::ReachRow})) {
            emit({.code = OpCode::PickArea, .chooser = chooser, .into = into, .selector = id});
        }
        if (written.has(Word::Choose)) {
            emit({.code = OpCode::PickTarget,
                  .chooser = chooser,
                  .into = into,
                  .number = written.numberOf(Word::Choose),
                  .upTo = written.has(Word::UpTo)});
        }
        if (selector.foundationsToo) {
            emit({.code = OpCode::PickLayer, .into = into, .number = written.numberOf(Word::Choose)});
        }
    }

    void steps(const Term& written) {
        bool first = true;
        for (const Term& one : written.partsOf(Word::Do)) {
            // Hits that follow each other land together.
            const bool onlyHurts = std::ranges::all_of(
                one.parts, [](const Term& key) { return hurts(key.word) || infoOf(key.word).role == Role::Other; });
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
        const Term& rule = used(name);
        const int first = here();
        if (const Term* target = rule.find(Word::Target)) {
            select(*target, Register::Target, firstStepAimedAtRule(rule));
        }
        steps(rule);
        closeExits(first);
    }

    void verb(const Term& written, const Term& inStep, const Term* target, const Term* outerTarget) {
        const Word word = written.word;
        const bool fallen =
            rule_.when == Word::WhenDestroyed && (target == nullptr || target->lists(Word::Reach, Word::ReachSubject) ||
                                                  target->lists(Word::Reach, Word::ReachSelf));
        Op op{.code = OpCode::Do,
              .verb = word,
              .choice = infoOf(word).shape == Shape::Choice && !written.parts.empty() ? written.parts.front().word
                                                                                      : Word::Item,
              .chooser =
                  inStep.choiceOf(Word::StepChooser,
                                  word == Word::DoPush || word == Word::DoPull ? Word::ChooserOwner : Word::ChooserYou),
              .number = written.number,
              .unstoppable = inStep.has(Word::StepUnstoppable),
              .onCells = namesCells(target),
              .ofFallen = fallen && word == Word::DoReturn,
              .per = inStep.has(Word::StepPer) ? compiler_.selector(*inStep.find(Word::StepPer)) : SelectorId::None,
              .written = &written};
        if (infoOf(word).role == Role::Lasting) {
            op.verb = Word::DoMark;
            op.marker = compiler_.lastingEffect(ability_, inStep);
        }
        if (word == Word::DoDraw || word == Word::DoDiscard) {
            const bool aimed =
                inStep.has(Word::StepTarget) || (target != nullptr && target->lists(Word::What, Word::WhatPlayer));
            op.choice = aimed ? Word::WhatPlayer : Word::Item;
        }
        if (word == Word::DoOneOf) {
            options(written, op, target);
        } else if (word == Word::DoUse) {
            std::ranges::for_each(written.parts, [&](const Term& name) { use(name); });
        } else if (word == Word::DoMark || word == Word::DoUnmark) {
            for (const Term& name : written.parts) {
                op.marker = compiler_.marker(name.name);
                const int start = here();
                deed(op, written, target);
                closeExits(start);
            }
        } else if (hurts(word) && word != Word::DoStrike && activatedMoments.has(rule_.when) &&
                   namesCells(outerTarget)) {
            // R3.6: it may be aimed at cells where nobody stands.
            op.required = true;
            deed(op, written, target);
        } else {
            deed(op, written, target);
        }
    }

    void deed(Op op, const Term& written, const Term* target) {
        const auto add = [&](OpCode code) {
            Op made = op;
            made.code = code;
            return emit(made);
        };
        if (op.verb == Word::DoStrike) {
            op.strike = {written.choiceOf(Word::StrikeKind, Word::AsMelee), written.numberOf(Word::StrikeStrength, -1),
                         written.has(Word::StrikeNoBonus), written.has(Word::StrikeFades),
                         written.has(Word::StrikeLethal)};
            op.marker = written.partsOf(Word::StrikeMarker).empty()
                            ? MarkerId::None
                            : compiler_.marker(written.partsOf(Word::StrikeMarker).front().name);
        } else if (op.verb == Word::DoMove) {
            const Term* to = written.find(Word::MoveTo);
            op.number = written.numberOf(Word::MoveSteps, 1);
            op.mayTurn = !written.has(Word::MoveKeepFacing);
            op.unasked = to != nullptr && !to->has(Word::Choose);
            if (to != nullptr) {
                op.selector = compiler_.selector(*to);
                compiler_.edit(op.selector).what = Word::WhatCell;
            }
        }
        add(OpCode::Admit);
        const bool relocates = op.verb == Word::DoMove || op.verb == Word::DoPush || op.verb == Word::DoPull;
        const bool oneByOne = relocates || op.verb == Word::DoTurn || op.verb == Word::DoPlace ||
                              op.verb == Word::DoAttack || op.verb == Word::DoRearrange;
        if (op.verb == Word::DoRearrange) {
            op.choice = Word::BreaksFree;
            add(OpCode::Do);
            op.choice = Word::Item;
        }
        const int loop = oneByOne ? add(OpCode::Next) : here();
        if (relocates) {
            add(OpCode::PickDestination);
        } else if (op.verb == Word::DoRearrange) {
            add(OpCode::PickDancer);
        } else if (op.verb == Word::DoPlace && op.choice != Word::FromThis) {
            add(OpCode::PickTile);
        } else if (op.verb == Word::DoConvert || op.choice == Word::VolleyOneEdge) {
            add(OpCode::PickEdge);
        } else if (op.verb == Word::DoStrike && target != nullptr && target->lists(Word::Reach, Word::ReachPath)) {
            op.number = target->numberOf(Word::Distance, 1);
            add(OpCode::PickArrival);
        }
        if (op.mayTurn || op.verb == Word::DoPull || op.verb == Word::DoTurn || op.verb == Word::DoPlace ||
            op.verb == Word::DoRearrange) {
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
    Cost cost{written.numberOf(Word::CostHealth), written.numberOf(Word::CostWounds),
              written.numberOf(Word::CostDiscard), written.has(Word::CostHand)};
    for (const Term& name : written.partsOf(Word::CostMarker)) {
        cost.markers.push_back(compiler.marker(name.name));
    }
    return cost;
}

} // namespace

Rule compileRule(AbilityCompiler& compiler, const Definition& ability, const Term& whole, Usage usage) {
    Rule rule{.when = whenOf(whole),
              .who = whole.has(Word::Who) ? compiler.selector(*whole.find(Word::Who)) : SelectorId::None,
              .phase = whole.numberOf(Word::Phase),
              .eachEdge = whole.choiceOf(Word::EachEdge, Word::Item),
              .conditions = compiler.conditions(whole),
              .times = whole.numberOf(Word::Times, 1),
              .shared = whole.has(Word::Shared),
              .stacks = whole.has(Word::Stacks),
              .evenNetted = whole.has(Word::EvenNetted),
              .instant = usage == Usage::Instant,
              .implant = usage == Usage::Implant,
              .manual = ability.manual(),
              .pack = &compiler.pack(),
              .definition = &ability};
    const bool onceATurn = usage == Usage::Ability && (rule.when == Word::WhenTurn || rule.when == Word::WhenAfterDraw);
    rule.limit = whole.choiceOf(Word::Limit, onceATurn ? Word::LimitTurn : Word::LimitNone);
    for (const Term& kind : whole.partsOf(Word::By)) {
        rule.by |= kind.word;
    }
    if (rule.manual) {
        rule.ops = {{.code = OpCode::Do, .verb = Word::Manual}};
        return rule;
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
    RuleCompiler(compiler, ability, rule).compile(whole, usage);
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
            {.code = code, .verb = Word::DoMove, .exit = static_cast<int>(codes.size()), .mayTurn = true});
    }
    return rule;
}

} // namespace hexwright
