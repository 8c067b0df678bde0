#include "app/narration/event_text.h"

#include "app/narration/causes.h"
#include "app/narration/result_text.h"
#include "editor/text/pack_words.h"
#include "editor/text/rules_text.h"
#include "editor/text/value_names.h"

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

QString movementText(const Names& names, const Event& event) {
    if (event.from == event.cell) {
        return narrate("{0} {0?turns|turn} to face {1}.", "{0} {0?obraca|obracają} się na {1}.",
                       {{names.phrase(event.tile, event.cell), directionName(event.facing)}});
    }
    const Blanks way{{names.phrase(event.tile), cellName(event.from), cellName(event.cell)}};
    return event.word == Word::DoPush ? narrate("{0} {0?is|are} pushed from {1} to {2}.",
                                                "{0} {0?zostaje|zostają} {0~odepchnięty} z {1} na {2}.", way)
           : event.word == Word::DoPull
               ? narrate("{0} {0?is|are} pulled from {1} to {2}.",
                         "{0} {0?zostaje|zostają} {0~przyciągnięty} z {1} na {2}.", way)
               : narrate("{0} {0?moves|move} from {1} to {2}.", "{0} {0?przechodzi|przechodzą} z {1} na {2}.", way);
}

QString returnText(Word place, const Blanks& unit) {
    switch (as<ReturnPlace>(place)) {
    case ReturnPlace::ToHand: return narrate("{0} {0?goes|go} to the hand.", "{0} {0?wraca|wracają} na rękę.", unit);
    case ReturnPlace::ToPile:
        return narrate("{0} {0?goes|go} to the top of the pile.", "{0} {0?wraca|wracają} na wierzch stosu.", unit);
    case ReturnPlace::ToBottom:
        return narrate("{0} {0?goes|go} to the bottom of the pile.", "{0} {0?wraca|wracają} na spód stosu.", unit);
    case ReturnPlace::ToDiscards:
        return narrate("{0} {0?is|are} discarded.", "{0} {0?zostaje|zostają} {0~odrzucony}.", unit);
    case ReturnPlace::ToAside:
        return narrate("{0} {0?is|are} set aside.", "{0} {0?zostaje|zostają} {0~odłożony} na bok.", unit);
    case ReturnPlace::ToPool: break;
    }
    return narrate("{0} {0?goes|go} to the pool.", "{0} {0?przechodzi|przechodzą} do puli.", unit);
}

// An instant's or a foundation's ability goes by the name of its tile: "Snajper zadaje…".
Phrase dealer(const Names& names, RuleId id) {
    const Rule& rule = names.rules()[id];
    const bool isAbility =
        rule.definition != nullptr && rule.pack->definitions.ability(rule.definition->id) == rule.definition;
    return (isAbility && !rule.definition->name.empty() ? declinedName(*rule.pack, rule.definition->name)
                                                        : std::nullopt)
        .value_or(names.phrase(id));
}

// An effect that lasts a while is kept as a marker, which no player ever sees.
QString markingText(const Names& names, const Event& event, const Phrase& carrier) {
    const bool begins = event.kind == EventKind::Marked;
    if (event.marker != MarkerId::None && names.rules()[event.marker].lastingStep != nullptr) {
        const Blanks effect{{carrier, names.name(event.marker)}};
        return begins ? narrate("{1} now affects {0}.", "Efekt „{1}” zaczyna działać na {0:acc}.", effect)
                      : narrate("{1} no longer affects {0}.", "Efekt „{1}” przestaje działać na {0:acc}.", effect);
    }
    const Blanks marker{{carrier, names.phrase(event.marker)}};
    return begins ? narrate("The {1} marker is put on {0}.", "{0} {0?otrzymuje|otrzymują} {1:acc}.", marker)
                  : narrate("The {1} marker comes off {0}.", "{0} {0?traci|tracą} {1:acc}.", marker);
}

// The rules put a marker down once the fallen have left. Its line goes before their falls if it was on its way by then.
void tellMarkersBeforeFalls(std::vector<LogLine>& lines, const GameRecord& record, int number) {
    const std::vector<Event>& events = record.decisions[number].events;
    std::vector<Beat> beats;
    for (auto line = lines.begin(); line != lines.end(); ++line) {
        const Event& put = events[line->event];
        auto place = line;
        for (auto earlier = line; put.kind == EventKind::Marked && earlier != lines.begin();) {
            const Event& event = events[(--earlier)->event];
            if (event.kind == EventKind::Unmarked && event.marker != put.marker) {
                continue; // it leaves with one of the fallen
            }
            // A marker on a cell that has been vacated comes after the fall.
            if (event.kind != EventKind::Destroyed || (event.cell == put.cell && event.cell != Cell::None)) {
                break;
            }
            beats = beats.empty() ? record.beatsOf(number) : beats;
            const auto isIt = [&](const Marker& marker) {
                return marker.kind == put.marker && marker.cell == put.cell;
            };
            if (earlier->event >= std::ssize(beats) ||
                std::ranges::none_of(beats[earlier->event].state.resolution.markers, isIt)) {
                break;
            }
            place = earlier;
        }
        line->event = place->event;
        std::rotate(place, line, line + 1);
    }
}

bool endsAStage(const Event& event) {
    return event.kind == EventKind::PhaseEnded || event.kind == EventKind::BattleEnded;
}

} // namespace

// What follows the last phase, or the battle, gets a heading of its own. An answer may come between the two.
void EventText::addClosingHeadings(std::vector<LogLine>& lines, const Names& names, const GameRecord& record,
                                   int number) {
    const Event* ended = nullptr; // since the last line
    for (int at = number - 1; at >= 0 && !lines.empty(); --at) {
        const Decision& earlier = record.decisions[at];
        auto last = static_cast<int>(earlier.events.size()) - 1;
        while (last >= 0 && !endsAStage(earlier.events[last]) && !hasLine(earlier, last)) {
            --last;
        }
        if (last >= 0) {
            const auto follows = [last](const LogLine& line) { return line.event >= last; };
            ended =
                endsAStage(earlier.events[last]) && std::ranges::none_of(changesOfControl(names, record, at), follows)
                    ? &earlier.events[last]
                    : nullptr;
            break;
        }
    }
    const std::vector<Event>& events = record.decisions[number].events;
    int seen = 0;
    for (auto line = lines.begin(); line != lines.end(); ++line) {
        for (; seen <= line->event && seen < std::ssize(events); ++seen) {
            ended = endsAStage(events[seen]) ? &events[seen] : ended;
        }
        if (const Event* stage = std::exchange(ended, nullptr);
            stage != nullptr && line->rank == LogLine::Rank::Plain) {
            const QString heading =
                stage->kind == EventKind::PhaseEnded ? tr("At the end of the battle") : tr("After the battle");
            line = lines.insert(line, {.event = line->event, .text = heading, .rank = LogLine::Rank::Phase}) + 1;
        }
    }
}

QString EventText::hit(const Names& names, const Event& event) {
    const Phrase source = event.fromTile != TileId::None ? names.phrase(event.fromTile, event.from)
                          : event.rule != RuleId::None   ? dealer(names, event.rule)
                          : event.seat == Seat::None     ? tr("An effect")
                                                         : tr("Referee");
    const bool melee = event.kinds.has(Word::ByMelee);
    const bool shot = event.kinds.has(Word::ByShot);
    const Blanks who{{source}};
    // English tells the kind of hit by its verb, and Polish by a noun.
    const QString how = melee && shot ? fill("{0?strikes and shoots|strike and shoot}", "Ciosem i Strzałem", who)
                        : melee       ? fill("{0?strikes|strike}", "Ciosem", who)
                        : shot        ? fill("{0?shoots|shoot}", "Strzałem", who)
                        : event.kinds.has(Word::ByBlast) ? fill("{0?blasts|blast}", "eksplozją", who)
                                                         : fill("{0?hits|hit}", "", who);
    const Blanks blanks{{source, names.phrase(event.tile, event.cell), how}, event.amount};
    const QString hits = narrate("{0} {2} {1}", "{0} {0?trafia|trafiają} {1:acc} {2}", blanks);
    if (event.kind == EventKind::Immune) {
        const auto isHq = [&](TileId tile) { return tile != TileId::None && names.rules()[tile].type == TileType::Hq; };
        return isHq(event.tile) && isHq(event.fromTile) ? tr("%1, but an HQ does not wound an HQ.").arg(hits)
                                                        : tr("%1, but it is immune.").arg(hits);
    }
    if (event.lethal) {
        return narrate("{0} {2} {1}, and the hit is lethal.", "{0} {0?zadaje|zadają} {1:dat} śmiertelne trafienie.",
                       blanks);
    }
    if (event.amount == 0) {
        return (event.armor > 0 ? tr("%1, but its armor stops the shot.") : tr("%1, but deals no wound.")).arg(hits);
    }
    QString sum = QString::number(event.strength - event.bonus);
    sum += event.bonus == 0 ? QString() : (event.bonus > 0 ? " + " : " − ") + tr("%1 bonus").arg(std::abs(event.bonus));
    sum += event.armor == 0 ? QString() : " − " + tr("%1 armor").arg(event.armor);
    return narrate("{0} {2} {1} for {#wound|wounds}", "{0} {0?zadaje|zadają} {1:dat} {#Ranę|Rany|Ran} {2}", blanks) +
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

QString EventText::draw(const Names& names, Seat seat, const std::vector<TileId>& tiles) {
    QStringList drawn;
    for (const TileId tile : tiles) {
        drawn << names.phrase(tile).in(Form::Acc);
    }
    return narrate("{0} {0?draws|draw} {1}.", "{0} {0?dobiera|dobierają} {1}.", {{names.phrase(seat), allOf(drawn)}});
}

QString EventText::of(const Names& names, const Event& event) {
    const Phrase player = names.phrase(event.seat);
    const Phrase tile = names.phrase(event.tile);
    const Phrase unit = names.phrase(event.tile, event.cell);
    const Phrase other = names.phrase(event.fromTile, event.from);
    const Phrase ability = names.phrase(event.rule);
    const Phrase marker = names.phrase(event.marker);
    const Phrase user = event.tile == TileId::None && event.cell == Cell::None ? player : unit;
    const Phrase carrier =
        event.cell != Cell::None ? unit : names.phrase(static_cast<Seat>(std::clamp(event.amount, 0, maxSeats)));
    const auto line = [&](const char* english, const char* polish, std::vector<Phrase> phrases) {
        return narrate(english, polish, {std::move(phrases), std::abs(event.amount)});
    };
    switch (event.kind) {
    case EventKind::TurnBegan:
        return tr("Turn %1: %2").arg(QString::number(event.amount), names.player(event.seat).in(Form::Nom));
    case EventKind::Drew:
        return event.word == Word::ToAside ? line("{0} {0?takes|take} {1} in place of a draw.",
                                                  "{0} {0?bierze|biorą} {1:acc} zamiast dobrania.", {player, tile})
                                           : draw(names, event.seat, {event.tile});
    case EventKind::Discarded:
        return line("{0} {0?discards|discard} {1}.", "{0} {0?odrzuca|odrzucają} {1:acc}.", {player, tile});
    case EventKind::Redrew:
        return line("{0} {0?declares|declare} an Unlucky Draw.", "{0} {0?ogłasza|ogłaszają} Pechowy Dociąg.", {player});
    case EventKind::Flipped:
        return line("{0} {0?is|are} flipped to the other face.", "{0} {0?odwraca|odwracają} się na drugą stronę.",
                    {unit});
    case EventKind::Covered:
        return tr("Cell %1 is covered, and takes no part in the battle.").arg(cellName(event.cell));
    case EventKind::Substituted:
        return event.word == Word::ToPile ? line("{0} {0?swaps|swap} {1} in the pile for {2}.",
                                                 "{0} {0?wymienia|wymieniają} w stosie {1:acc} na {2:acc}.",
                                                 {player, names.phrase(event.fromTile), tile})
                                          : line("Player Substitution: {0} {0?swaps|swap} {1} for {2}.",
                                                 "Podmiana Zawodnika: {0} {0?wymienia|wymieniają} {1:acc} na {2:acc}.",
                                                 {player, names.phrase(event.fromTile), tile});
    case EventKind::Placed:
        return line("{0} {0?places|place} {1} on {2}.", "{0} {0?wystawia|wystawiają} {1:acc} na {2}.",
                    {player, tile, cellName(event.cell)});
    case EventKind::Played:
        return line("{0} {0?plays|play} {1}.", "{0} {0?zagrywa|zagrywają} {1:acc}.", {player, tile});
    case EventKind::Used:
        if (event.rule != RuleId::None && event.tile != TileId::None && names.rules()[event.rule].card) {
            return line("{0} {0?plays|play} {1}.", "{0} {0?zagrywa|zagrywają} {1:acc}.", {player, tile});
        }
        return event.marker != MarkerId::None &&
                       names.rules()[event.marker].definition == names.rules()[event.rule].definition
                   ? line("The {1} marker on {0} takes effect.", "Działa {1} na {0:loc}.", {user, marker})
                   : line("{0} {0?uses|use} {1}.", "{0} {0?używa|używają} {1:gen}.", {user, ability});
    case EventKind::Paid:
        return line("{0} {0?takes|take} {#wound|wounds} as the price.",
                    "{0} {0?płaci|płacą} za to {#Raną|Ranami|Ranami}.", {unit});
    case EventKind::Moved: return movementText(names, event);
    case EventKind::Swapped:
        return line("{0} and {1} change places.", "{0} i {1} zamieniają się miejscami.", {unit, other});
    case EventKind::BattleBegan: return battle(event);
    case EventKind::PhaseBegan: return tr("Initiative %1").arg(event.amount);
    case EventKind::Held: return line("{0} cannot attack.", "{0} nie {0?atakuje|atakują}.", {unit});
    case EventKind::Converted:
        return line("{0} {0?changes|change} a {1}.", "{0} {0?zamienia|zamieniają} {1}.",
                    {unit, conversionName(event.word)});
    case EventKind::Hit:
    case EventKind::Immune: return hit(names, event);
    case EventKind::BrokeFree:
        return line("{0} {0?breaks|break} free of {#net|nets}.", "{0} {0?wyrywa|wyrywają} się z {#} Sieci.", {unit});
    case EventKind::Cancelled:
        return line("{0} {0?escapes|escape} the hit, thanks to {1}.", "{0} {0?unika|unikają} trafienia dzięki {1:dat}.",
                    {unit, ability});
    case EventKind::Adjusted:
        return event.amount < 0 ? line("{1} takes {#wound|wounds} off the hit on {0}.",
                                       "{1} osłabia trafienie w {0:acc} o {#Ranę|Rany|Ran}.", {unit, ability})
                                : line("{1} adds {#wound|wounds} to the hit on {0}.",
                                       "{1} wzmacnia trafienie w {0:acc} o {#Ranę|Rany|Ran}.", {unit, ability});
    case EventKind::Saved:
        if (event.amount == 0) {
            return line("{0} {0?takes|take} the hit for {1}.", "{0} {0?pochłania|pochłaniają} trafienie w {1:acc}.",
                        {other, unit});
        }
        return line("{0} {0?takes|take} the hit, so {1} {1?is|are} spared {#wound|wounds}.",
                    "{0} {0?pochłania|pochłaniają} trafienie, więc {1} {1?unika|unikają} {#Rany|Ran|Ran}.",
                    {other, unit});
    case EventKind::Wounded:
        return line("{0} {0?takes|take} {#wound|wounds}.", "{0} {0?otrzymuje|otrzymują} {#Ranę|Rany|Ran}.", {unit});
    case EventKind::Healed:
        return line("{0} {0?recovers|recover} from {#wound|wounds}.", "{0} {0?pozbywa|pozbywają} się {#Rany|Ran|Ran}.",
                    {unit});
    case EventKind::Destroyed: return line("{0} {0?is|are} destroyed.", "{0} {0?ginie|giną}.", {unit});
    case EventKind::Removed:
        return line("{0} {0?leaves|leave} the board.", "{0} {0?schodzi|schodzą} z planszy.", {unit});
    case EventKind::Returned: return returnText(event.word, {{unit}});
    case EventKind::Marked:
    case EventKind::Unmarked: return markingText(names, event, carrier);
    case EventKind::Scored:
        return event.amount < 0 ? line("{0} {0?loses|lose} {#point|points}.",
                                       "{0} {0?traci|tracą} {#punkt|punkty|punktów}.", {player})
                                : line("{0} {0?scores|score} {#point|points}.",
                                       "{0} {0?zdobywa|zdobywają} {#punkt|punkty|punktów}.", {player});
    case EventKind::PhaseEnded:
    case EventKind::BattleEnded: break;
    case EventKind::LastTile:
        return line("{0} {0?draws|draw} the last tile.", "{0} {0?dobiera|dobierają} ostatni żeton.", {player}) + ' ' +
               tr("After one more turn for the others comes the Final Battle.");
    case EventKind::Tie: return tr("A tie: one more turn each, and one more battle.");
    case EventKind::PlayerOut:
        return line("{0} {0?is|are} out of the game.", "{0} {0?odpada|odpadają} z gry.", {player});
    case EventKind::GameEnded: return tr("The game is over");
    case EventKind::Reminder: {
        const Definition* definition = event.rule == RuleId::None ? nullptr : names.rules()[event.rule].definition;
        return line("Carry out {1} of {0} by hand.", "Rozstrzygnij ręcznie {1:acc} {0:gen}.", {user, ability}) +
               (definition == nullptr ? QString() : " " + localized(definition->text));
    }
    case EventKind::Lingers:
        return line("{0} should fall, but {1} keeps it on the board for now.",
                    "{0} {0?ma|mają} zginąć, ale na razie {0?zostaje|zostają} dzięki {1:dat}.",
                    {unit, titled(Noun::Ability, names.name(event.marker))});
    case EventKind::LeftOut:
        return tr("%1: too much has been set off by one action, so the rest of what it would do is left out.")
            .arg(event.tile == TileId::None ? names.name(event.seat) : names.name(event.tile));
    case EventKind::ChainStopped:
        return tr("%1 and %2 keep setting each other off. The chain stops after %n step(s).", nullptr, event.amount)
            .arg(names.name(event.tile), names.name(event.fromTile));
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
    case EventKind::Drew:
        return !is(index - 1, EventKind::Drew) || decision.events[index - 1].seat != event.seat ||
               decision.events[index - 1].word != event.word;
    case EventKind::Wounded:
        // The hits have been told. A unit's wounds get one line, and none if it dies of them.
        return std::ranges::none_of(harmAround(decision, index), [&](const Event& other) {
            return &other < &event ? befalls(other, EventKind::Wounded, event)
                                   : (index > 0 || !decision.text.starts_with("referee")) &&
                                         befalls(other, EventKind::Destroyed, event);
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

QString EventText::of(const Names& names, const GameRecord& record, int number, int index) {
    const Decision& decision = record.decisions[number];
    const Event event = told(decision, index);
    const QString forfeit = index == 0 && decision.forfeit ? ResultText::forfeit(names, decision) + ' ' : QString();
    if (event.kind == EventKind::GameEnded && decision.after) {
        return forfeit + ResultText::outcome(names, *decision.after);
    }
    if (event.kind == EventKind::Drew && event.word != Word::ToAside) {
        std::vector tiles{event.tile};
        for (int i = index + 1;
             i < std::ssize(decision.events) && decision.events[i].kind == EventKind::Drew && !hasLine(decision, i);
             ++i) {
            tiles.push_back(decision.events[i].tile);
        }
        const QString line = draw(names, event.seat, tiles);
        return index == 0 && decision.text.starts_with("referee") ? tr("Referee") + ": " + line : line;
    }
    const bool byReferee = index == 0 && decision.text.starts_with("referee") && event.kind != EventKind::Hit;
    return (byReferee ? tr("Referee") + ": " : forfeit) + withCause(of(names, event), names, record, number, index);
}

std::vector<LogLine> EventText::linesOf(const Names& names, const GameRecord& record, int number) {
    const Decision& decision = record.decisions[number];
    std::vector<LogLine> lines;
    for (int i = 0; i < std::ssize(decision.events); ++i) {
        const Event& event = decision.events[i];
        if (hasLine(decision, i)) {
            const TileId actor = event.kind == EventKind::Saved ? event.fromTile : event.tile;
            const Seat owner = actor != TileId::None ? names.rules()[actor].owner : Seat::None;
            const bool phase = event.kind == EventKind::PhaseBegan;
            lines.push_back({i, of(names, record, number, i), CellSet(event.cell) | event.from,
                             phase                      ? Seat::None
                             : event.seat != Seat::None ? event.seat
                                                        : owner,
                             phase              ? LogLine::Rank::Phase
                             : isHeading(event) ? LogLine::Rank::Heading
                                                : LogLine::Rank::Plain});
        }
    }
    tellMarkersBeforeFalls(lines, record, number);
    std::ranges::move(changesOfControl(names, record, number), std::back_inserter(lines));
    std::ranges::stable_sort(lines, {}, &LogLine::event);
    addClosingHeadings(lines, names, record, number);
    return lines;
}

} // namespace hexwright
