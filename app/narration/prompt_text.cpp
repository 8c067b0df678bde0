#include "app/narration/prompt_text.h"

#include "editor/text/grammar.h"
#include "editor/text/rules_text.h"

namespace hexwright {

QString PromptText::request(const Names& names, const Question& question) {
    const QString tile = names.name(question.tile);
    const Rulebook& rules = names.rules();
    if (question.kind == PickKind::Area) {
        return tr("Point at the cells to hit, and click.");
    }
    switch (question.ask) {
    case Ask::Nothing: break;
    case Ask::Confirm: return tr("Use it now?");
    case Ask::Actor: return tr("Choose one of your units.");
    case Ask::Origin: return tr("Choose the first of the two.");
    case Ask::Target:
        if (question.kind == PickKind::Seat) {
            return tr("Choose a player.");
        }
        return question.mayDecline ? tr("Choose a target, or finish.") : tr("Choose a target.");
    case Ask::Layer: return tr("The unit, or the foundation under it?");
    case Ask::Option: return tr("Choose what happens.");
    case Ask::Destination: return tr("Choose the cell to go to.");
    case Ask::Retreat: return tr("Your unit is pushed back. Choose where it goes.");
    case Ask::Dancer: return tr("Choose the unit that goes to %1.").arg(cellName(question.cell));
    case Ask::Facing: return tr("%1: turn it with the wheel, a drag or Q and E, then confirm.").arg(tile);
    case Ask::Edge: return tr("Choose the direction of the attack.");
    case Ask::Arrival: return tr("Choose the side from which the shot arrives.");
    case Ask::Tile: return tr("Choose the tile to place.");
    case Ask::Taking: {
        const Op& op = rules[question.rule].ops[question.op];
        return tr("Choose the tile to move: %1 → %2.").arg(wordLabel(op.zone), wordLabel(op.destination));
    }
    case Ask::Discard: return tr("Choose a tile to discard.");
    case Ask::Instead: return tr("You may take a tile that is set aside, in place of drawing one.");
    case Ask::Medic: return tr("Choose which hit a medic takes.");
    case Ask::Decider: return tr("Choose which ally decides.");
    case Ask::Marker:
        return tr("Too few markers are left. Choose who gets one: %1.")
            .arg(question.marker != MarkerId::None && rules[question.marker].definition != nullptr
                     ? names.name(question.marker)
                     : tile);
    case Ask::GivePoint: return tr("You have wounded your own side's HQ. Choose the opponent who gets the point.");
    case Ask::TakePoint: return tr("Choose the opponent who loses a point.");
    }
    return tr("Choose.");
}

QString PromptText::turnPrompt(const Names& names, const Composer& composer) {
    const State& state = composer.state();
    if (composer.unit() != Cell::None || (composer.tile() != TileId::None && !state.turn.mustDiscard)) {
        const TileId onBoard =
            state.board.occupied.has(composer.unit()) ? state.board.units[composer.unit()].tile : TileId::None;
        return tr("%1: choose what to do, below the board.")
            .arg(names.name(composer.unit() == Cell::None ? composer.tile() : onBoard, composer.unit()));
    }
    if (composer.refereeing()) {
        return tr("Referee: click a unit or a cell to change it.");
    }
    if (state.turn.mustDiscard) {
        QStringList others;
        for (const Action& action : composer.tile() == TileId::None ? composer.choices() : std::vector<Action>()) {
            others << verb(names, state, action);
        }
        return others.isEmpty() ? tr("Discard one tile first: click its ×.")
                                : tr("Discard one tile (click its ×), or choose below: %1.").arg(anyOf(others));
    }
    if (state.turn.walker != UnitId::None && composer.usableCells().has(state.board.cellOf(state.turn.walker))) {
        return tr("The unit may go one step further: click it again. Or do something else.");
    }
    const auto& hand = state[state.turn.seat].hand;
    const bool tiles = std::ranges::any_of(hand, [&](TileId tile) { return composer.canPlay(tile); });
    if (composer.usableCells().any()) {
        return tiles ? tr("Play a tile, use an outlined unit, or end your turn.")
                     : tr("Use an outlined unit, or end your turn.");
    }
    return tiles ? tr("Play a tile from your hand, or end your turn.") : tr("End your turn when you are ready.");
}

QString PromptText::expected(const Names& names, const Composer& composer) {
    const State& state = composer.state();
    if (!composer.partial() && !state.asking()) {
        return turnPrompt(names, composer);
    }
    const Question question = composer.question();
    const Action partial = composer.partial().value_or(Action{ActionKind::Choose});
    if (question.kind != PickKind::Facing) {
        switch (partial.kind) {
        case ActionKind::Place: return tr("%1: choose a highlighted cell for it.").arg(names.name(partial.tile));
        case ActionKind::Move:
        case ActionKind::RefereeMove:
            return tr("%1: choose a cell, or its own cell to turn it.")
                .arg(names.name(state.board.units[partial.cell].tile));
        case ActionKind::Substitute:
            if (state.turn.stage == TurnStage::PlacingHqs) {
                return partial.tile == TileId::None ? tr("Choose the tile that leaves your pile.")
                                                    : tr("Choose the tile that takes its place.");
            }
            return partial.tile == TileId::None ? tr("Player Substitution: choose the instant to discard.")
                                                : tr("Player Substitution: choose the tile to take.");
        case ActionKind::RefereeDraw: return tr("Referee: choose the tile to draw.");
        case ActionKind::RefereeMark:
        case ActionKind::RefereeUnmark: return tr("Referee: choose the marker.");
        default: break;
        }
    }
    const RuleId rule = question.rule != RuleId::None ? question.rule : partial.rule;
    if (rule == RuleId::None || names.rules()[rule].definition == nullptr || question.kind == PickKind::Facing) {
        return request(names, question);
    }
    const bool aboutUnit = state.asking() && question.ask != Ask::Dancer && state.board.occupied.has(question.cell);
    const QString unit =
        aboutUnit ? names.name(state.board.units[question.cell].tile, question.cell) + ", " : QString();
    return unit + names.name(rule) + ". " + request(names, question);
}

QString PromptText::verb(const Names& names, const State& state, const Action& action) {
    const QString tile = names.name(action.tile);
    switch (action.kind) {
    case ActionKind::Discard: return tr("Discard: %1").arg(tile);
    case ActionKind::Redraw: return tr("Unlucky Draw");
    case ActionKind::Substitute:
        return (state.turn.stage == TurnStage::PlacingHqs ? tr("Swap a tile of the pile") : tr("Player Substitution")) +
               (action.tile == TileId::None ? "" : ": " + tile);
    case ActionKind::Place: return tr("Place: %1").arg(tile);
    case ActionKind::Play:
        return tr("Play: %1")
            .arg(names.rules()[action.tile].type == TileType::Instant ? tile : names.name(action.rule));
    case ActionKind::Move: return tr("Move");
    case ActionKind::Use:
    case ActionKind::Activate: {
        // One ability can have several rules on offer at once.
        const int ordinal = names.rules()[action.rule].ordinal;
        return names.name(action.rule) + (ordinal > 0 ? QString(" (%1)").arg(ordinal + 1) : QString());
    }
    case ActionKind::End: return tr("End turn");
    case ActionKind::Choose: return tr("Choose");
    case ActionKind::Accept: return tr("Yes, use it");
    case ActionKind::Decline:
        if (state.question.ask == Ask::Instead) {
            return tr("Draw as usual");
        }
        return state.question.ask == Ask::Confirm || state.question.ask == Ask::Medic ? tr("No") : tr("Finish");
    case ActionKind::Save: {
        const Hit& hit = state.resolution.hits[action.savedHit()];
        const auto at = [&](Cell cell) {
            return names.name(state.board.occupied.has(cell) ? state.board.units[cell].tile : TileId::None, cell);
        };
        const QString from = hit.source == Cell::None ? QString() : " ← " + at(hit.source);
        return tr("%1 saves %2").arg(at(action.picks[1].cell()), at(action.cell)) + from + ", " +
               tr("%n wound(s)", nullptr, hit.wounds);
    }
    case ActionKind::RefereeWound: return tr("Wound");
    case ActionKind::RefereeHeal: return tr("Heal");
    case ActionKind::RefereeMove: return tr("Move or turn");
    case ActionKind::RefereeRemove: return tr("Remove");
    case ActionKind::RefereeMark: return tr("Put a marker");
    case ActionKind::RefereeUnmark: return tr("Take a marker off");
    case ActionKind::RefereeDraw: return tr("Draw a chosen tile");
    }
    return {};
}

QString PromptText::pick(const Names& names, const Question& question, Pick pick) {
    switch (pick.kind) {
    case PickKind::None: break;
    case PickKind::Cell: return cellName(pick.cell());
    case PickKind::Facing:
    case PickKind::Side: return directionName(pick.direction());
    case PickKind::Tile: return names.name(pick.tile());
    case PickKind::Seat: return names.name(pick.seat());
    case PickKind::Number: {
        const auto marker = static_cast<MarkerId>(pick.value);
        return names.name(marker) + " (" + names.name(names.rules()[marker].owner) + ")";
    }
    case PickKind::Area: {
        QStringList cells;
        for (const Cell cell : allAreas()[pick.value]) {
            cells << cellName(cell);
        }
        return cells.join(' ');
    }
    case PickKind::Option:
        if (question.ask == Ask::Layer) {
            return pick.value == 0 ? tr("The unit") : tr("The foundation");
        }
        if (question.rule != RuleId::None) {
            const Rule& rule = names.rules()[question.rule];
            const Term* options = question.op < rule.ops.size() ? rule.ops[question.op].written : nullptr;
            if (options != nullptr && pick.value < options->parts.size()) {
                return stepRules(rule.pack->definitions, options->parts[pick.value]);
            }
        }
        break;
    }
    return QString::number(pick.value + 1);
}

QString PromptText::choice(const Names& names, const Composer& composer, const Action& action) {
    if (action == composer.partial()) {
        return tr("Finish");
    }
    return action.picks.empty() || action.kind == ActionKind::Save
               ? verb(names, composer.state(), action)
               : pick(names, composer.question(), action.picks.back());
}

QString PromptText::action(const Names& names, const State& state, const Action& action) {
    if (action.kind == ActionKind::Save) {
        return verb(names, state, action);
    }
    const QString unit = names.name(
        state.board.occupied.has(action.cell) ? state.board.units[action.cell].tile : TileId::None, action.cell);
    if (action.kind == ActionKind::Move && action.picks[0].cell() == action.cell) {
        return tr("Turn: %1").arg(unit);
    }
    QStringList parts{verb(names, state, action) + (action.cell == Cell::None ? "" : ": " + unit)};
    Action prefix = action;
    prefix.picks.clear();
    for (const Pick each : action.picks) {
        const bool inRule = each.kind == PickKind::Option && action.kind != ActionKind::Choose;
        if (each.kind != PickKind::Facing || action.picks.size() == 1) {
            parts << pick(names, inRule ? nextQuestion(names.rules(), state, prefix) : state.question, each);
        }
        prefix.picks.push(each);
    }
    return parts.join(" → ");
}

QString PromptText::hint(const Names& names, const TurnPlan& plan) {
    QStringList steps;
    for (const TurnPlan::Step& step : plan.steps) {
        // A line may break between steps, and not inside one.
        steps << QString(QString::number(steps.size() + 1) + ". " + action(names, step.before, step.action))
                     .replace(' ', QChar::Nbsp);
    }
    return steps.join("     ") + (plan.reachesTheEnd ? QString() : "     " + tr("Then ask again."));
}

QString PromptText::stage(const State& state) {
    if (state.over()) {
        return tr("The game is over");
    }
    if (state.turn.number == 0) {
        return tr("Placing the HQs");
    }
    switch (state.battle.active() ? Ending::Stage() : state.ending.stage) {
    case Ending::Stage::LastTurns: return tr("Last turn before the Final Battle");
    case Ending::Stage::TieBreak: return tr("Tie-break turn");
    default: return tr("Turn %1").arg(state.turn.number);
    }
}

QString PromptText::outcome(const Names& names, const State& state) {
    QStringList winners;
    for (const Seat seat : state.result.winners) {
        winners << names.name(seat);
    }
    return winners.isEmpty()     ? tr("A draw")
           : winners.size() == 1 ? tr("%1 wins").arg(winners.front())
                                 : tr("%1 win").arg(allOf(winners));
}

QString PromptText::verdict(const State& state) {
    switch (state.result.verdict) {
    case Verdict::Undecided: break;
    case Verdict::HqFell: return tr("An HQ has fallen.");
    case Verdict::Health: return tr("The health of the HQs decides.");
    case Verdict::Points: return tr("The points decide.");
    case Verdict::Stalemate: return tr("Nothing can change any more, so the game is scored as it stands.");
    }
    return {};
}

} // namespace hexwright
