#include "app/narration/prompt_text.h"

#include "editor/text/grammar.h"
#include "editor/text/rules_text.h"
#include "editor/text/value_names.h"
#include "engine/game/turn.h"

namespace hexwright {

namespace {

// "turn the unit taken?" Empty for an ability that takes longer to say.
QString deedAtIssue(const Names& names, const Question& question) {
    const Rule& rule = names.rules()[question.rule];
    const auto deed =
        std::find_if(rule.ops.begin() + question.op, rule.ops.end(), [](const Op& op) { return op.step != nullptr; });
    return deed == rule.ops.end() || rule.definition == nullptr || question.marker != MarkerId::None
               ? QString()
               : stepQuestion(rule.pack->definitions, *rule.definition, *deed->step);
}

// That, or else "use Explosion?"
QString confirmation(const Names& names, const Question& question) {
    const QString asked = deedAtIssue(names, question);
    return asked.isEmpty() ? fill("use {0}?", "użyć {0:gen}?", {{names.phrase(question.rule)}}) : asked;
}

// A discard is owed to the rule that is running, as its price or its deed.
RuleId askerOf(const State& state, const Question& question, const Action& partial) {
    if (question.ask == Ask::Discard) {
        return state.urgentFrame.active() ? state.urgentFrame.rule : state.frame.rule;
    }
    return question.rule != RuleId::None ? question.rule : partial.rule;
}

// What an ability makes a tile do, where its player chooses only how. Empty for any other question.
QString compulsion(const Names& names, const State& state, const Question& question) {
    if (!state.asking() || question.cell == Cell::None) {
        return {};
    }
    if (question.ask == Ask::Retreat) {
        return fill("{0} {0?is|are} pushed back. Choose where to.",
                    "{0} {0?zostaje|zostają} {0~odepchnięty}. Wybierz, dokąd.",
                    {{names.phraseAt(state, question.cell)}});
    }
    const bool mustTurn = question.ask == Ask::Facing && question.options != Directions::all().bits();
    return mustTurn ? fill("{0} must turn. Use the wheel, a drag or Q and E, then confirm.",
                           "{0} {0?musi|muszą} się obrócić. Użyj kółka myszy, przeciągnięcia lub Q i E. Zatwierdź.",
                           {{names.phrase(question.tile, question.cell)}})
                    : QString();
}

// What a pick adds to the action that it belongs to: "with Brawler (c3)", "on Mutant (c4)", "to d3".
QString pickInAction(const Names& names, const State& state, Ask ask, Cell cell) {
    const Blanks picked{{names.phraseAt(state, cell), cellName(cell)}};
    return ask == Ask::Actor         ? fill("with {0}", "{0:ins}", picked)
           : ask == Ask::Destination ? fill("to {1}", "na {1}", picked)
           : ask == Ask::Origin      ? fill("on {0} and", "na {0:acc} i", picked)
                                     : fill("on {0}", "na {0:acc}", picked);
}

// The option of a `one-of` that the pick stands for. Null for any other pick.
const Term* stepOnOffer(const Rulebook& rules, const Question& question, Pick pick) {
    if (question.ask != Ask::Option || pick.kind != PickKind::Option || question.rule == RuleId::None) {
        return nullptr;
    }
    const Rule& rule = rules[question.rule];
    const Term* options = question.op < rule.ops.size() ? rule.ops[question.op].written : nullptr;
    return options != nullptr && pick.value < options->parts.size() ? &options->parts[pick.value] : nullptr;
}

// If that option does nothing but place a marker.
const Definition* markerOnOffer(const Rulebook& rules, const Question& question, Pick pick) {
    const Term* step = stepOnOffer(rules, question, pick);
    return step != nullptr && step->parts.size() == 1 && step->partsOf(Word::DoMark).size() == 1
               ? rules[question.rule].pack->definitions.marker(step->partsOf(Word::DoMark).front().name)
               : nullptr;
}

} // namespace

QString PromptText::request(const Names& names, const Question& question) {
    const Blanks tile{{names.phrase(question.tile)}};
    const Rulebook& rules = names.rules();
    if (question.kind == PickKind::Area) {
        return tr("Point at the cells to hit, and click.");
    }
    switch (question.ask) {
    case Ask::Nothing: break;
    case Ask::Confirm: return sentence(confirmation(names, question)).chopped(1);
    case Ask::Actor: return tr("Choose one of your units.");
    case Ask::Origin: return tr("Choose the first of the two.");
    case Ask::Target:
        if (question.rule != RuleId::None && question.kind == PickKind::Cell && startsABattle(rules[question.rule]) &&
            rules[question.rule].definition->body.partsOf(Word::Do).size() == 1) {
            return tr("Choose the cell that takes no part in the battle.");
        }
        if (question.kind == PickKind::Seat) {
            return tr("Choose a player.");
        }
        return question.mayDecline ? tr("Choose a target, or finish.") : tr("Choose a target.");
    case Ask::Layer: return tr("The unit, or the foundation under it?");
    case Ask::Option: return tr("Choose what happens.");
    case Ask::Destination: return tr("Choose the cell to go to.");
    case Ask::Retreat: return tr("Your unit is pushed back. Choose where it goes.");
    case Ask::Dancer: return tr("Choose the unit that goes to %1.").arg(cellName(question.cell));
    case Ask::Facing:
        return fill("Turn {0} with the wheel, a drag or Q and E, then confirm.",
                    "Obróć {0:acc} kółkiem myszy, przeciągnięciem lub Q i E. Zatwierdź.", tile);
    case Ask::Edge: return tr("Choose the direction of the attack.");
    case Ask::Arrival: return tr("Choose the side from which the shot arrives.");
    case Ask::Tile: return tr("Choose the tile to place.");
    case Ask::Taking: {
        const Op& op = rules[question.rule].ops[question.op];
        return fill("Choose the tile that goes to {0}.", "Wybierz żeton, który przełożysz {0}.",
                    {{returnedTo(op.destination)}});
    }
    case Ask::Discard: return tr("Choose a tile to discard.");
    case Ask::Instead: return tr("You may take a tile that is set aside, in place of drawing one.");
    case Ask::Medic: return tr("Choose which hit a medic takes.");
    case Ask::Decider: return tr("Choose which ally decides.");
    case Ask::Marker:
        return tr("Too few “%1” markers are left. Choose who gets one.")
            .arg(question.marker != MarkerId::None && rules[question.marker].definition != nullptr
                     ? names.name(question.marker)
                     : names.name(question.tile));
    case Ask::GivePoint: return tr("You have wounded your own side's HQ. Choose the opponent who gets the point.");
    case Ask::TakePoint: return tr("Choose the opponent who loses a point.");
    }
    return tr("Choose.");
}

QString PromptText::turnPrompt(const Names& names, const Composer& composer) {
    const State& state = composer.state();
    if (composer.unit() != Cell::None || (composer.tile() != TileId::None && !state.turn.mustDiscard)) {
        return fill(
            "Below the board, choose what to do with {0}.", "Wybierz pod planszą, co zrobić z {0:ins}.",
            {{composer.unit() == Cell::None ? names.phrase(composer.tile()) : names.phraseAt(state, composer.unit())}});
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
    if (state.turn.orders > 0 && ordersLeft(state) > 0) {
        return tr("You have an order to give: click an outlined unit. It is lost when your turn ends.");
    }
    const auto& hand = state[state.turn.seat].hand;
    const bool tiles = std::ranges::any_of(hand, [&](TileId tile) { return composer.canPlay(tile); });
    if (!tiles &&
        std::ranges::any_of(sparesOf(names.rules(), state), [&](TileId tile) { return composer.canPlay(tile); })) {
        return composer.usableCells().any()
                   ? tr("Use an outlined unit or what lies beside the board, or end your turn.")
                   : tr("Use what lies beside the board, or end your turn.");
    }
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
        case ActionKind::Place:
            return fill("Choose a highlighted cell for {0}.", "Wybierz podświetlone pole dla {0:gen}.",
                        {{names.phrase(partial.tile)}}) +
                   (names.rules()[partial.tile].entry == Entry::Beside ? ' ' + tr("You will then discard a tile.")
                                                                       : QString());
        case ActionKind::Move:
        case ActionKind::RefereeMove:
            return fill("Choose a cell for {0}, or its own cell to turn it.",
                        "Wybierz pole dla {0:gen} albo zostań w miejscu, aby wykonać Obrót.",
                        {{names.phrase(state.board.units[partial.cell].tile)}});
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
    const RuleId rule = askerOf(state, question, partial);
    QString asked = request(names, question);
    if (rule == RuleId::None || names.rules()[rule].definition == nullptr || partial.kind == ActionKind::Move) {
        return asked;
    }
    if (const QString forced = compulsion(names, state, question); !forced.isEmpty()) {
        return names.name(rule) + ": " + forced;
    }
    const bool aboutUnit = state.asking() && question.ask != Ask::Dancer && question.ask != Ask::Facing &&
                           state.board.occupied.has(question.cell);
    QStringList about;
    if (aboutUnit) {
        about << names.name(state.board.units[question.cell].tile, question.cell);
    }
    if (question.ask != Ask::Confirm || !deedAtIssue(names, question).isEmpty()) {
        about << names.name(rule);
    }
    return about.isEmpty() ? asked : about.join(", ") + ": " + asked.left(1).toLower() + asked.mid(1);
}

QString PromptText::deeds(const Rule& rule) {
    std::vector<const Term*> written = rule.definition->rules();
    std::erase_if(written, [](const Term* each) { return !wordIs(whenOf(*each), Property::Activated); });
    QStringList words;
    for (const Term& step :
         rule.ordinal < std::ssize(written) ? written[rule.ordinal]->partsOf(Word::Do) : std::span<const Term>()) {
        const auto used = step.partsOf(Word::DoUse);
        const Definition* ability = used.empty() ? nullptr : rule.pack->definitions.ability(used.front().name);
        const auto deed =
            std::ranges::find_if(step.parts, [](const Term& part) { return infoOf(part.word).role != Role::Other; });
        if (ability != nullptr || deed != step.parts.end()) {
            words << (ability != nullptr ? nameOf(*ability) : wordLabel(deed->word));
        }
    }
    return words.join(" + ");
}

QString PromptText::verb(const Names& names, const State& state, const Action& action) {
    const Blanks tile{{names.phrase(action.tile)}};
    switch (action.kind) {
    case ActionKind::Discard: return fill("Discard {0}", "Odrzuć {0:acc}", tile);
    case ActionKind::Redraw: return tr("Unlucky Draw");
    case ActionKind::Substitute:
        return (state.turn.stage == TurnStage::PlacingHqs ? tr("Swap a tile of the pile") : tr("Player Substitution")) +
               (action.tile == TileId::None ? "" : ": " + names.name(action.tile));
    case ActionKind::Place:
        return names.rules()[action.tile].front == action.tile
                   ? fill("Place {0}", "Wystaw {0:acc}", tile)
                   : fill("Place {0}, other face up", "Wystaw {0:acc} drugą stroną", tile);
    case ActionKind::Play: {
        const TileRules& kind = names.rules()[action.tile];
        if (kind.type != TileType::Instant) {
            return fill("Use {0}", "Użyj {0:gen}", {{names.phrase(action.rule)}});
        }
        return fill("Play {0}", "Zagraj {0:acc}", tile) +
               (kind.actions.size() > 1 ? " (" + deeds(names.rules()[action.rule]) + ")" : QString());
    }
    case ActionKind::Move: return tr("Move");
    case ActionKind::Use:
    case ActionKind::Activate: {
        // One ability can have several rules on offer at once.
        const Rule& rule = names.rules()[action.rule];
        return names.name(action.rule) + (rule.ordinal > 0 ? " (" + deeds(rule) + ")" : QString());
    }
    case ActionKind::End: return tr("End turn");
    case ActionKind::Choose: return tr("Choose");
    case ActionKind::Accept: return tr("Yes");
    case ActionKind::Decline:
        if (state.question.ask == Ask::Instead) {
            return tr("Draw as usual");
        }
        return state.question.ask == Ask::Confirm || state.question.ask == Ask::Medic ? tr("No") : tr("Finish");
    case ActionKind::Save: {
        const Hit& hit = state.resolution.hits[action.savedHit()];
        const QString harm = hit.lethal ? say("destruction", "zniszczeniem")
                                        : fill("{#wound|wounds}", "{#Raną|Ranami|Ranami}", {{}, hit.wounds});
        const QString from =
            hit.source == Cell::None ? QString() : fill("by {0}", "od {0:gen}", {{names.phraseAt(state, hit.source)}});
        return narrate(
            "{0} {0?saves|save} {1} from {2} {3}", "{0} {0?chroni|chronią} {1:acc} przed {2} {3}",
            {{names.phraseAt(state, action.picks[1].cell()), names.phraseAt(state, action.cell), harm, from}});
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
        if (const Definition* marker = markerOnOffer(names.rules(), question, pick)) {
            return tr("Marker: %1").arg(nameOf(*marker));
        }
        if (const Term* step = stepOnOffer(names.rules(), question, pick)) {
            return stepRules(names.rules()[question.rule].pack->definitions, *step);
        }
        break;
    }
    return QString::number(pick.value + 1);
}

QString PromptText::help(const Names& names, const Composer& composer, const Action& action) {
    if (action.picks.empty() || action.picks.back().kind != PickKind::Option) {
        return {};
    }
    const Question question = composer.question();
    const Definition* marker = markerOnOffer(names.rules(), question, action.picks.back());
    return marker == nullptr ? QString() : markerRules(names.rules()[question.rule].pack->definitions, *marker);
}

QString PromptText::choice(const Names& names, const Composer& composer, const Action& action) {
    if (action == composer.partial()) {
        return tr("Finish");
    }
    if (action == composer.flipped()) {
        return tr("Other face (X)");
    }
    if (const Rulebook& rules = names.rules(); action.kind == ActionKind::Play && action.picks.empty() &&
                                               rules[action.rule].instant && rules[action.tile].actions.size() > 1) {
        return tr("Play: %1").arg(deeds(rules[action.rule])); // the tile is picked, and named above the board
    }
    const Definition* marker = action.picks.empty() || action.picks.back().kind != PickKind::Option
                                   ? nullptr
                                   : markerOnOffer(names.rules(), composer.question(), action.picks.back());
    if (marker != nullptr) {
        // A rule of one short sentence goes on the button.
        constexpr int longest = 45;
        const QStringList told = help(names, composer, action).chopped(1).split(". ");
        if (told.size() == (marker->body.has(Word::MarkerSupply) ? 2 : 1) && told.front().size() <= longest) {
            return nameOf(*marker) + ": " + told.front().left(1).toLower() + told.front().mid(1);
        }
    }
    return action.picks.empty() || action.kind == ActionKind::Save
               ? verb(names, composer.state(), action)
               : pick(names, composer.question(), action.picks.back());
}

// An answer to the open question, as a step of a hint.
QString PromptText::answer(const Names& names, const State& state, const Action& action) {
    const Question& question = state.question;
    if (action.kind != ActionKind::Choose) {
        const Blanks ability{{names.phrase(question.rule)}};
        return action.kind == ActionKind::Accept ? fill("Use {0}", "Użyj {0:gen}", ability)
               : question.ask == Ask::Confirm    ? fill("Do not use {0}", "Nie używaj {0:gen}", ability)
               : question.ask == Ask::Medic      ? tr("Let no medic take the hit")
               : question.ask == Ask::Instead    ? verb(names, state, action)
                                                 : tr("Choose no more");
    }
    const Pick chosen = action.picks[0];
    const QString name = pick(names, question, chosen);
    switch (chosen.kind) {
    case PickKind::Facing:
        return fill("Turn {0} to face {1}", "Obróć {0:acc} na {1}", {{names.phrase(question.tile), name}});
    case PickKind::Side:
        return question.ask == Ask::Edge ? tr("Attack to the %1").arg(name)
                                         : tr("Let the shot fly in to the %1").arg(name);
    case PickKind::Cell:
        if (question.ask == Ask::Destination && chosen.cell() == question.cell) {
            return fill("Leave {0} where it is", "Zostaw {0:acc} na miejscu", {{names.phraseAt(state, question.cell)}});
        }
        return question.ask == Ask::Destination || question.ask == Ask::Retreat
                   ? fill("Move {0} to {1}", "Przesuń {0:acc} na {1}", {{names.phraseAt(state, question.cell), name}})
                   : fill("Choose {0}", "Wybierz {0:acc}", {{names.phraseAt(state, chosen.cell())}});
    case PickKind::Tile:
        return question.ask == Ask::Discard ? fill("Discard {0}", "Odrzuć {0:acc}", {{names.phrase(chosen.tile())}})
               : question.ask == Ask::Tile  ? fill("Place {0}", "Wystaw {0:acc}", {{names.phrase(chosen.tile())}})
                                            : fill("Take {0}", "Weź {0:acc}", {{names.phrase(chosen.tile())}});
    case PickKind::Seat: return fill("Choose {0}", "Wybierz {0:acc}", {{names.phrase(chosen.seat())}});
    default: return question.ask == Ask::Option ? name : tr("Choose: %1").arg(name);
    }
}

QString PromptText::action(const Names& names, const State& state, const Action& action) {
    const Phrase unit = names.phraseAt(state, action.cell);
    QString text = verb(names, state, action);
    switch (action.kind) {
    case ActionKind::Choose:
    case ActionKind::Accept:
    case ActionKind::Decline: return answer(names, state, action);
    case ActionKind::Place: return fill("{0} on {1}", "{0} na {1}", {{text, cellName(action.picks[0].cell())}});
    case ActionKind::Move:
        return action.picks[0].cell() == action.cell
                   ? fill("Turn {0} to face {1}", "Obróć {0:acc} na {1}",
                          {{unit, directionName(action.picks[1].direction())}})
                   : fill("Move {0} to {1}", "Przesuń {0:acc} na {1}", {{unit, cellName(action.picks[0].cell())}});
    case ActionKind::Substitute:
        return fill("Swap {0} for {1}", "Wymień {0:acc} na {1:acc}",
                    {{names.phrase(action.tile), names.phrase(action.picks[0].tile())}});
    case ActionKind::Use:
    case ActionKind::Activate:
        text = action.cell == Cell::None
                   ? fill("Use {0}", "Użyj {0:gen}", {{names.phrase(action.rule)}})
                   : fill("Use {0} of {1}", "Użyj {0:gen} {1:gen}", {{names.phrase(action.rule), unit}});
        break;
    case ActionKind::Redraw: return tr("Declare an Unlucky Draw");
    case ActionKind::Play: break;
    default: return text;
    }
    Action prefix = action;
    prefix.picks.clear();
    bool stays = false;
    for (const Pick each : action.picks) {
        const Question question = nextQuestion(names.rules(), state, prefix);
        const QString name = pick(names, question, each);
        if (each.kind == PickKind::Cell) {
            stays = question.ask == Ask::Destination && each.cell() == question.cell;
        }
        // The board shows a facing, which is worth telling only if it is all that changes.
        text += each.kind == PickKind::Cell
                    ? (stays ? QString() : ' ' + pickInAction(names, state, question.ask, each.cell()))
                : each.kind == PickKind::Facing
                    ? (stays ? fill(": turn to face {0}", ": obróć na {0}", {{name}}) : QString())
                : each.kind == PickKind::Option ? ": " + name.left(1).toLower() + name.mid(1)
                                                : " (" + name + ')';
        prefix.picks.push(each);
    }
    return text;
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

QString PromptText::whereabouts(const Names& names, const State& state) {
    QStringList parts{stage(state)};
    if (!state.over()) {
        parts << names.player(state.turn.seat).in(Form::Nom);
    }
    if (!state.over() && state.toMove() != state.turn.seat) {
        parts << fill("{0} {0?decides|decide}", "{0?decyduje|decydują} {0}", {{names.player(state.toMove())}});
    }
    return parts.join(" · ");
}

QString PromptText::wounds(int least, int most) {
    const auto lost = [](int count) { return (count > 0 ? "−" : "") + QString::number(count); };
    return least == most ? lost(most) : lost(least) + "…" + lost(most);
}

} // namespace hexwright
