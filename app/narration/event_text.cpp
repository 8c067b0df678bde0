#include "app/narration/event_text.h"

#include "app/narration/prompt_text.h"
#include "editor/text/rules_text.h"

namespace hexwright {

namespace {

// The wounds and deaths that come at one time with that event.
std::span<const Event> harmAround(const Decision& decision, int index) {
    const auto isOther = [](const Event& event) {
        return event.kind != EventKind::Wounded && event.kind != EventKind::Destroyed &&
               event.kind != EventKind::Returned && event.kind != EventKind::Scored;
    };
    const auto at = decision.events.begin() + index;
    return {std::find_if(std::make_reverse_iterator(at), decision.events.rend(), isOther).base(),
            std::find_if(at, decision.events.end(), isOther)};
}

bool befalls(const Event& event, EventKind kind, const Event& unit) {
    return event.kind == kind && event.cell == unit.cell && event.tile == unit.tile;
}

} // namespace

QString EventText::hit(const Names& names, const Event& event) {
    const QString target = names.name(event.tile, event.cell);
    const QString source = event.fromTile != TileId::None ? names.name(event.fromTile, event.from)
                           : event.rule != RuleId::None   ? names.name(event.rule)
                                                          : tr("Referee");
    const bool melee = event.kinds.has(Word::ByMelee);
    const bool shot = event.kinds.has(Word::ByShot);
    const QString deed = melee && shot                    ? tr("%1 strikes and shoots %2")
                         : melee                          ? tr("%1 strikes %2")
                         : shot                           ? tr("%1 shoots %2")
                         : event.kinds.has(Word::ByBlast) ? tr("%1 blasts %2")
                                                          : tr("%1 hits %2");
    const QString what = deed.arg(source, target);
    if (event.kind == EventKind::Immune) {
        const auto isHq = [&](TileId tile) { return tile != TileId::None && names.rules()[tile].type == TileType::Hq; };
        return isHq(event.tile) && isHq(event.fromTile) ? tr("%1, but an HQ does not wound an HQ.").arg(what)
                                                        : tr("%1, but it is immune.").arg(what);
    }
    if (event.lethal) {
        return tr("%1: a lethal hit.").arg(what);
    }
    if (event.amount == 0 && event.armor > 0) {
        return tr("%1, but its armor stops the shot.").arg(what);
    }
    QString sum = QString::number(event.strength - event.bonus);
    sum += event.bonus == 0 ? QString() : (event.bonus > 0 ? " + " : " − ") + tr("%1 bonus").arg(std::abs(event.bonus));
    sum += event.armor == 0 ? QString() : " − " + tr("%1 armor").arg(event.armor);
    return tr("%1: %n wound(s)", nullptr, event.amount).arg(what) +
           (event.bonus != 0 || event.armor != 0 ? " (" + sum + ")." : ".");
}

QString EventText::battle(const Event& event) {
    switch (static_cast<BattleCause>(event.amount)) {
    case BattleCause::FullBoard: return tr("Battle: the board is full");
    case BattleCause::Skirmish: return tr("Skirmish");
    case BattleCause::Final: return tr("The Final Battle");
    case BattleCause::TieBreak: return tr("The tie-break battle");
    default: return tr("Battle");
    }
}

QString EventText::movement(const Names& names, const Event& event) {
    if (event.from == event.cell) {
        return tr("%1 turns to face %2.").arg(names.name(event.tile, event.cell), directionName(event.facing));
    }
    const QString pattern = event.word == Word::DoPush   ? tr("%1 is pushed from %2 to %3.")
                            : event.word == Word::DoPull ? tr("%1 is pulled from %2 to %3.")
                                                         : tr("%1 moves from %2 to %3.");
    return pattern.arg(names.name(event.tile), cellName(event.from), cellName(event.cell));
}

QString EventText::of(const Names& names, const Event& event) {
    const QString player = names.name(event.seat);
    const QString tile = names.name(event.tile);
    const QString unit = names.name(event.tile, event.cell);
    const QString other = names.name(event.fromTile, event.from);
    const QString ability = names.name(event.rule);
    const QString carrier =
        event.cell != Cell::None ? unit : names.name(static_cast<Seat>(std::clamp(event.amount, 0, maxSeats)));
    switch (event.kind) {
    case EventKind::TurnBegan: return tr("Turn %1: %2").arg(QString::number(event.amount), player);
    case EventKind::Drew: return tr("%1 draws: %2.").arg(player, tile);
    case EventKind::Discarded: return tr("%1 discards: %2.").arg(player, tile);
    case EventKind::Redrew: return tr("%1 declares an Unlucky Draw.").arg(player);
    case EventKind::Flipped: return tr("%1 is flipped to its other face.").arg(unit);
    case EventKind::Covered:
        return tr("Cell %1 is covered, and takes no part in the battle.").arg(cellName(event.cell));
    case EventKind::Substituted:
        if (event.word == Word::ToPile) {
            return tr("%1 leaves the pile and %2 takes its place.").arg(names.name(event.fromTile), tile);
        }
        return tr("Player Substitution: %1 leaves the hand and %2 joins it.").arg(names.name(event.fromTile), tile);
    case EventKind::Placed: return tr("%1 places: %2.").arg(player, unit);
    case EventKind::Played: return tr("%1 plays: %2.").arg(player, tile);
    case EventKind::Used: return tr("%1 uses: %2.").arg(event.tile == TileId::None ? player : unit, ability);
    case EventKind::Paid: return tr("%1 takes %n wound(s) as the price.", nullptr, event.amount).arg(unit);
    case EventKind::Moved: return movement(names, event);
    case EventKind::Swapped: return tr("%1 and %2 have changed places.").arg(unit, other);
    case EventKind::BattleBegan: return battle(event);
    case EventKind::PhaseBegan: return tr("Initiative %1").arg(event.amount);
    case EventKind::Held: return tr("%1 is held, and cannot attack.").arg(unit);
    case EventKind::Converted: return tr("%1 converts an attack: %2.").arg(unit, wordLabel(event.word));
    case EventKind::Hit:
    case EventKind::Immune: return hit(names, event);
    case EventKind::BrokeFree: return tr("%1 breaks free of %n net(s).", nullptr, event.amount).arg(unit);
    case EventKind::Cancelled: return tr("%1 is not hit after all, thanks to: %2.").arg(unit, ability);
    case EventKind::Adjusted:
        return tr("%1: the hit changes by %2, through: %3.").arg(unit, QString::asprintf("%+d", event.amount), ability);
    case EventKind::Saved:
        return tr("%1 takes the hit, so %2 is spared %n wound(s).", nullptr, event.amount).arg(other, unit);
    case EventKind::Wounded: return tr("%1 takes %n wound(s).", nullptr, event.amount).arg(unit);
    case EventKind::Healed: return tr("%1 heals %n wound(s).", nullptr, event.amount).arg(unit);
    case EventKind::Destroyed: return tr("%1 is destroyed.").arg(unit);
    case EventKind::Removed: return tr("%1 leaves the board.").arg(unit);
    case EventKind::Returned:
        switch (as<ReturnPlace>(event.word)) {
        case ReturnPlace::ToHand: return tr("%1 returns to the hand.").arg(unit);
        case ReturnPlace::ToPile: return tr("%1 returns to the top of the pile.").arg(unit);
        case ReturnPlace::ToBottom: return tr("%1 goes to the bottom of the pile.").arg(unit);
        case ReturnPlace::ToDiscards: return tr("%1 goes to the discards.").arg(unit);
        case ReturnPlace::ToAside: return tr("%1 is set aside.").arg(unit);
        case ReturnPlace::ToPool: break;
        }
        return tr("%1 goes to the pool.").arg(unit);
    case EventKind::Marked: return tr("%1 gets: %2.").arg(carrier, names.name(event.marker));
    case EventKind::Unmarked: return tr("%1 loses: %2.").arg(carrier, names.name(event.marker));
    case EventKind::Scored:
        return (event.amount < 0 ? tr("%1 loses %n point(s).", nullptr, -event.amount)
                                 : tr("%1 scores %n point(s).", nullptr, event.amount))
            .arg(player);
    case EventKind::PhaseEnded:
    case EventKind::BattleEnded: break;
    case EventKind::LastTile:
        return tr("%1 draws the last tile. After one more turn for the others comes the Final Battle.").arg(player);
    case EventKind::Tie: return tr("A tie: one more turn each, and one more battle.");
    case EventKind::PlayerOut: return tr("%1 is out of the game.").arg(player);
    case EventKind::GameEnded: return tr("The game is over");
    case EventKind::Reminder: {
        const Definition* definition = event.rule == RuleId::None ? nullptr : names.rules()[event.rule].definition;
        return tr("To be carried out by hand: %1, %2.").arg(event.tile == TileId::None ? player : unit, ability) +
               (definition == nullptr ? QString() : " " + localized(definition->text));
    }
    case EventKind::Lingers: return tr("%1 should fall, but stays for now: %2.").arg(unit, names.name(event.marker));
    case EventKind::LeftOut:
        return tr("%1: too much has been set off by one action, so the rest of what it would do is left out.")
            .arg(event.tile == TileId::None ? player : tile);
    case EventKind::ChainStopped:
        return tr("%1 and %2 keep setting each other off. The chain stops after %n step(s).", nullptr, event.amount)
            .arg(tile, names.name(event.fromTile));
    }
    return {};
}

bool EventText::hasLine(const Decision& decision, int index) {
    const Event& event = decision.events[index];
    const auto is = [&](int at, EventKind kind) {
        return at >= 0 && at < std::ssize(decision.events) && decision.events[at].kind == kind;
    };
    switch (event.kind) {
    case EventKind::PhaseEnded:
    case EventKind::BattleEnded: return false;
    case EventKind::Scored: return event.amount != 0;
    case EventKind::PhaseBegan: return !is(index + 1, EventKind::PhaseEnded);
    case EventKind::Drew: return !is(index - 1, EventKind::Drew) || decision.events[index - 1].seat != event.seat;
    case EventKind::Wounded:
        // The hits have been told. A unit's wounds get one line, and none if it dies of them.
        return std::ranges::none_of(harmAround(decision, index), [&](const Event& other) {
            return &other < &event ? befalls(other, EventKind::Wounded, event)
                                   : index > 0 && befalls(other, EventKind::Destroyed, event);
        });
    default: return true;
    }
}

Event EventText::told(const Decision& decision, int index) {
    Event event = decision.events[index];
    if (event.kind == EventKind::Wounded) {
        event.amount = 0;
        for (const Event& other : harmAround(decision, index)) {
            event.amount += befalls(other, EventKind::Wounded, event) ? other.amount : 0;
        }
    }
    return event;
}

bool EventText::isHeading(const Event& event) {
    return event.kind == EventKind::TurnBegan || event.kind == EventKind::BattleBegan ||
           event.kind == EventKind::PhaseBegan || event.kind == EventKind::GameEnded;
}

QString EventText::of(const Names& names, const Decision& decision, int index) {
    const Event event = told(decision, index);
    if (event.kind == EventKind::GameEnded && decision.after) {
        return PromptText::outcome(names, *decision.after);
    }
    if (event.kind == EventKind::Drew) {
        QStringList tiles{names.name(event.tile)};
        for (int i = index + 1;
             i < std::ssize(decision.events) && decision.events[i].kind == EventKind::Drew && !hasLine(decision, i);
             ++i) {
            tiles << names.name(decision.events[i].tile);
        }
        const QString line = tr("%1 draws: %2.").arg(names.name(event.seat), tiles.join(", "));
        return index == 0 && decision.text.starts_with("referee") ? tr("Referee") + ": " + line : line;
    }
    const bool byReferee = index == 0 && decision.text.starts_with("referee") && event.kind != EventKind::Hit;
    return (byReferee ? tr("Referee") + ": " : QString()) + of(names, event);
}

} // namespace hexwright
