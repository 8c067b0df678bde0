#include "app/narration/why_text.h"

#include "app/narration/event_text.h"
#include "app/narration/refusal_text.h"
#include "app/session/composer.h"
#include "app/session/forecast.h"
#include "editor/text/pack_words.h"
#include "engine/game/forecast.h"
#include "engine/game/turn.h"
#include "engine/standing/bearers.h"

namespace hexwright {
namespace {

bool forbidsAttacks(const Rulebook& rules, const Influence& influence) {
    const Definition* definition = influence.definition != nullptr      ? influence.definition
                                   : influence.marker != MarkerId::None ? rules[influence.marker].definition
                                                                        : nullptr;
    return influence.verb == Word::DoForbid && definition != nullptr &&
           anyTerm(definition->body, [](const Term& term) { return term.word == Word::NoAttacking; });
}

// "netted by Net Fighter (c4)", "without power"
QString whatHolds(const Names& names, const State& state, Cell cell) {
    const Rulebook& rules = names.rules();
    const Phrase unit = names.phraseAt(state, cell);
    QStringList nets;
    QStringList bans;
    QStringList reasons;
    for (const Influence& influence : influencesIn(rules, state)) {
        if (influence.to != cell || (influence.verb != Word::DoNet && !forbidsAttacks(rules, influence))) {
            continue;
        }
        const bool byUnit = influence.from != cell && influence.from != Cell::None;
        const bool byMarker = influence.marker != MarkerId::None && rules[influence.marker].definition != nullptr;
        if (influence.verb == Word::DoNet && influence.from == cell && influence.marker == MarkerId::None) {
            reasons << say("without power", "bez Zasilania");
        } else if (byUnit || byMarker || influence.definition != nullptr) {
            const Phrase source = byMarker ? names.phrase(influence.marker)
                                  : byUnit ? names.phraseAt(state, influence.from)
                                           : titled(Noun::Ability, nameOf(*influence.definition));
            (influence.verb == Word::DoNet ? nets : bans) << source.in(Form::Acc);
        }
    }
    const auto add = [&](const QString& adjective, QStringList sources) {
        sources.removeDuplicates();
        reasons << adjective + (sources.isEmpty() ? QString() : say(" by ", " przez ") + allOf(sources));
    };
    if (!nets.isEmpty() || (reasons.isEmpty() && state.standing.netted.has(cell))) {
        add(fill("netted", "{0~zasieciowany}", {{unit}}), nets);
    }
    if (!bans.isEmpty() || reasons.isEmpty()) {
        add(fill("paralysed", "{0~sparaliżowany}", {{unit}}), bans);
    }
    return allOf(reasons);
}

// Follows one unit through a battle.
struct Witness final : Observer {
    Witness(const Names& gameNames, UnitId followed) : names(gameNames), id(followed) {}

    void notice(const Event& event, const State& state) override {
        const auto isIt = [&](Cell cell) { return state.board.occupied.has(cell) && state.board.units[cell].id == id; };
        if ((event.kind == EventKind::Hit || event.kind == EventKind::Immune) && isIt(event.from)) {
            wounds |= event.kind == EventKind::Hit && (event.amount > 0 || event.lethal);
            reason = EventText::of(names, event);
        } else if (event.kind == EventKind::Held && isIt(event.cell) && reason.isEmpty()) {
            reason = WhyText::held(names, state, event.cell);
        } else if (event.kind == EventKind::Destroyed && isIt(event.cell) && reason.isEmpty() &&
                   state.battle.phaseOpen && (phasesAt(names.rules(), state, event.cell) >> state.battle.phase) == 0) {
            reason = narrate("{0} would fall at initiative {#}, before attacking.",
                             "{0} {0?zginie|zginą} w segmencie Inicjatywy {#}, przed swoim atakiem.",
                             {{names.phraseAt(state, event.cell)}, state.battle.phase});
        }
    }

    const Names& names;
    UnitId id;
    bool wounds = false;
    QString reason;
};

std::vector<RuleId> activatedRulesAt(const Rulebook& rules, const State& state, Cell cell) {
    std::vector<const Kit*> kits{&tileAt(rules, state, cell).kit};
    for (const Standing::Grant& grant : state.standing.grants) {
        if (grant.receivers.has(cell)) {
            kits.push_back(&rules[grant.ability]);
        }
    }
    std::vector<RuleId> found = tileAt(rules, state, cell).actions;
    for (const Kit* kit : kits) {
        for (const Attachment& attached : kit->rules) {
            const Word when = rules[attached.rule].when;
            if (when == Word::WhenTurn || when == Word::WhenOrdered || when == Word::WhenAfterDraw) {
                found.push_back(attached.rule);
            }
        }
    }
    return found;
}

// Nothing if the tile can be placed, or played in one of its ways.
std::optional<Refusal> whyNotTile(const Rulebook& rules, const State& state, TileId tile) {
    if (rules[tile].type != TileType::Instant) {
        return whyNot(rules, state, {ActionKind::Place, tile});
    }
    std::optional<Refusal> refusal = Refusal::CannotUseNow;
    for (const RuleId rule : rules[tile].actions) {
        refusal = refusal ? whyNot(rules, state, {.kind = ActionKind::Play, .tile = tile, .rule = rule}) : refusal;
    }
    return refusal;
}

} // namespace

QString WhyText::held(const Names& names, const State& state, Cell cell) {
    return narrate("{0} {0?is|are} {1}, and cannot attack.", "{0} {0?jest|są} {1} i nie {0?atakuje|atakują}.",
                   {{names.phraseAt(state, cell), whatHolds(names, state, cell)}});
}

QString WhyText::attack(const Names& names, const State& state, Cell cell) {
    const Rulebook& rules = names.rules();
    State fought = quieted(rules, state);
    const Aim aim = aimOf(rules, fought, cell);
    if (faceAt(rules, fought, cell).attacking.empty() &&
        !tileAt(rules, fought, cell).kit.moments.has(Word::WhenAttacking)) {
        return {};
    }
    const Blanks unit{{names.phraseAt(state, cell)}};
    if (phasesAt(rules, fought, cell) == 0) {
        return narrate("{0} {0?has|have} no initiative.", "{0} nie {0?ma|mają} Inicjatywy.", unit);
    }
    const bool aims = (aim.victims | (aim.replacesShots ? CellSet() : attackedBy(rules, fought, cell))).any();
    Witness witness(names, fought.board.units[cell].id);
    fightLoneBattle(rules, fought, fought.turn.seat, &witness);
    if (witness.wounds || !witness.reason.isEmpty()) {
        return witness.wounds ? QString() : witness.reason;
    }
    return aims ? narrate("{0} would have no target left when the time to attack came.",
                          "{0} nie {0?będzie|będą} już mieć celu, gdy przyjdzie pora na atak.", unit)
                : narrate("{0} {0?has|have} no enemy in reach.", "{0} nie {0?ma|mają} wroga w zasięgu.", unit);
}

QString WhyText::ability(const Names& names, const State& state, Cell cell, const Action& action, RuleId id) {
    const Rulebook& rules = names.rules();
    const Rule& rule = rules[id];
    const Refusal refusal = whyNot(rules, state, action).value();
    if (refusal == Refusal::Netted) {
        return narrate("{0} {0?is|are} {1}.", "{0} {0?jest|są} {1}.",
                       {{names.phraseAt(state, cell), whatHolds(names, state, cell)}});
    }
    if (refusal != Refusal::CannotMove && refusal != Refusal::CannotUseNow) {
        return describe(refusal);
    }
    const Bearer bearer = unitBearer(state, cell);
    const bool used = std::ranges::any_of(state.uses, [&](const Use& use) {
        return use.rule == (rule.implant ? RuleId::None : rule.ledger) &&
               (use.unit == bearer.id || use.seat == bearer.seat);
    });
    if (!works(rules, state, bearer, rule.name, rule.evenNetted)) {
        return tr("An effect switches it off.");
    }
    if (used) {
        return tr("It has been used already.");
    }
    if (rule.when == Word::WhenOrdered && ordersLeft(state) == 0) {
        return tr("It needs an order, and you have none to give.");
    }
    if (rule.when == Word::WhenAfterDraw && !state.turn.fresh) {
        return describe(Refusal::NotAfterDrawing);
    }
    if (rule.implant) {
        return std::ranges::count(state.uses, RuleId::None, &Use::rule) >= state.standing.rare.activations[bearer.seat]
                   ? tr("No activation of an implant is left this turn.")
                   : describe(Refusal::NoTarget);
    }
    return !holdsAll({rules, state, bearer}, rule.conditions) ? tr("Its condition is not met.")
           : rule.cost.any()                                  ? tr("Its price cannot be paid.")
                                                              : describe(Refusal::CannotUseNow);
}

QStringList WhyText::actionsAt(const Names& names, const State& state, Cell cell) {
    const Rulebook& rules = names.rules();
    if (!state.board.occupied.has(cell) || state.standing.controller[cell] != state.turn.seat) {
        return {};
    }
    std::map<QString, QString> reasons; // by the ability's name; empty if one of its rules is on offer
    for (const RuleId id : activatedRulesAt(rules, state, cell)) {
        const Rule& rule = rules[id];
        const Action action{.kind = rule.implant    ? ActionKind::Activate
                                    : rule.mobility ? ActionKind::Move
                                                    : ActionKind::Use,
                            .cell = cell,
                            .rule = rule.mobility && !rule.implant ? RuleId::None : id};
        if (whyNot(rules, state, action)) {
            reasons.emplace(names.name(id), ability(names, state, cell, action, id));
        } else {
            reasons[names.name(id)].clear();
        }
    }
    QStringList lines;
    for (const auto& reason : reasons) {
        if (!reason.second.isEmpty()) {
            lines << names.name(state.board.units[cell].tile, cell) + ", " + reason.first + ": " + reason.second;
        }
    }
    return lines;
}

QString WhyText::substitution(const Names& names, const State& state) {
    const Rulebook& rules = names.rules();
    const Seat seat = state.turn.seat;
    const auto& hand = state[seat].hand;
    const bool hasAddOn = std::ranges::any_of(rules.player(seat).addOns,
                                              [](const auto& addOn) { return addOn->enters == Entry::Substitution; });
    if (!hasAddOn || state.turn.number == 0 || maySubstitute(rules, state)) {
        return {};
    }
    const bool waiting =
        std::ranges::any_of(state[seat].reserve, [&](TileId tile) { return rules[tile].entry == Entry::Substitution; });
    const Refusal refusal = !state.turn.fresh                  ? Refusal::NotAfterDrawing
                            : !holdsOnlyInstants(rules, state) ? Refusal::NotAllInstants
                                                               : Refusal::NotThreeDrawn;
    const int kept = hand.size() - state.turn.drawn;
    return tr("Player Substitution") + ": " +
           (!waiting ? tr("Nobody is left in the reserve.")
            : refusal == Refusal::NotThreeDrawn && kept > 0 && !rules.setup.reinforcement
                ? tr("It needs three instants that were just drawn, and you kept %n of these from an earlier turn.",
                     nullptr, kept)
                : describe(refusal));
}

QStringList WhyText::actions(const Names& names, const State& state) {
    const Rulebook& rules = names.rules();
    if (state.over() || state.asking() || state.turn.number == 0) {
        return {describe(state.over()     ? Refusal::GameOver
                         : state.asking() ? Refusal::AnswerFirst
                                          : Refusal::PlaceHqFirst)};
    }
    QStringList lines;
    if (state.turn.mustDiscard) {
        lines << describe(Refusal::DiscardFirst);
    } else {
        std::vector<TileId> tiles = sparesOf(rules, state);
        tiles.insert(tiles.begin(), state[state.turn.seat].hand.begin(), state[state.turn.seat].hand.end());
        for (const TileId tile : tiles) {
            const auto refusal = whyNotTile(rules, state, tile);
            lines << (refusal ? names.name(tile) + ": " + describe(*refusal) : QString());
        }
        for (const Cell cell : state.board.occupied) {
            lines << actionsAt(names, state, cell);
        }
    }
    const auto redraw = whyNot(rules, state, {ActionKind::Redraw});
    lines << (redraw ? tr("Unlucky Draw") + ": " + describe(*redraw) : QString()) << substitution(names, state);
    lines.removeAll(QString());
    lines.removeDuplicates();
    return lines;
}

} // namespace hexwright
