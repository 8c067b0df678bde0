#include "app/narration/causes.h"

#include "app/narration/prompt_text.h"
#include "app/narration/why_text.h"
#include "engine/standing/standing.h"

namespace hexwright {
namespace {

// DM2: the relays by which a shot comes to its target.
class ShotRoute {
public:
    ShotRoute(const Rulebook& rules, const State& state, const Event& hit)
        : state_(state), hit_(hit), sight_(rules, state, hit.seat, hit.from) {
        const Face face = faceAt(rules, state, hit.from);
        std::optional<std::vector<Cell>> shortest;
        for (const Edge edge : face.shooting) {
            relays_.clear();
            piercing_ = face.attack[indexOf(edge)].piercing > 0;
            if (arrives(hit.from, directionOf(edge, state.board.units[hit.from].facing)) &&
                (!shortest || relays_.size() < shortest->size())) {
                shortest = relays_;
            }
        }
        relays_ = shortest.value_or(std::vector<Cell>());
    }

    [[nodiscard]] const std::vector<Cell>& relays() const { return relays_; }

private:
    bool arrives(Cell from, Direction way) {
        const Standing& standing = state_.standing;
        for (CellSet rest = sight_.line(from, way) & state_.board.occupied; rest.any();) {
            const Cell cell = rest.firstAlong(way);
            const bool friendly = standing.friends[hit_.seat].has(cell);
            rest -= cell;
            if (cell == hit_.cell || (!friendly && !piercing_)) {
                return cell == hit_.cell;
            }
            if (friendly && standing.rare.relayIn[cell].has(opposite(way))) {
                return leaves(cell);
            }
        }
        return false;
    }

    bool leaves(Cell relay) {
        const Directions ways = tried_.has(relay) ? Directions() : state_.standing.rare.relayOut[relay];
        tried_ |= relay;
        relays_.push_back(relay);
        for (const Direction way : ways) {
            if (arrives(relay, way)) {
                return true;
            }
        }
        relays_.pop_back();
        return false;
    }

    const State& state_;
    const Event& hit_;
    Sight sight_;
    bool piercing_ = false;
    CellSet tried_;
    std::vector<Cell> relays_;
};

QString redirection(const Names& names, const Beat& beat) {
    const ShotRoute route(names.rules(), beat.state, beat.event);
    QStringList relays;
    for (const Cell relay : route.relays()) {
        relays << names.phraseAt(beat.state, relay).in(Form::Acc);
    }
    return relays.isEmpty() ? QString()
                            : ' ' + fill("The shot is redirected by {0}.", "Strzał jest przekierowany przez {0}.",
                                         {{allOf(relays)}});
}

// The tile's own ability that can make it perish, or null.
const Definition* undoingOf(const TileRules& kind) {
    for (const Mention& mention : kind.tile->abilities) {
        const Definition* ability = kind.pack->definitions.ability(mention.id);
        if (ability != nullptr &&
            anyTerm(ability->body, [](const Term& term) { return term.word == Word::Perishes; })) {
            return ability;
        }
    }
    return nullptr;
}

// AD3.2: the tile from beside the board that this discard pays for. Answers may come between the two.
TileId boughtBy(const GameRecord& record, int number, int index) {
    const Seat payer = record.decisions[number].events[index].seat;
    for (int at = number; at >= 0; --at) {
        const std::vector<Event>& events = record.decisions[at].events;
        for (auto i = at == number ? index : std::ssize(events); i-- > 0;) {
            const Event& event = events[i];
            if (event.kind == EventKind::Placed && event.seat == payer && event.tile != TileId::None &&
                (*record.rules)[event.tile].entry == Entry::Beside) {
                return event.tile;
            }
            if (event.kind == EventKind::Discarded) {
                return TileId::None;
            }
        }
        if (at == 0 || !record.decisions[at - 1].after || !record.decisions[at - 1].after->asking()) {
            break;
        }
    }
    return TileId::None;
}

// By unit: whom it serves in place of its owner, and how. Every other unit on the board has an entry with no verb.
struct Service {
    Word verb = Word::Item;
    Seat seat = Seat::None;
    Cell cell = Cell::None;
    Cell holder = Cell::None;
};

std::map<UnitId, Service> servicesIn(const Rulebook& rules, State state) {
    std::vector<Influence> influences;
    refresh(rules, state, &influences);
    std::map<UnitId, Service> services;
    for (const Cell cell : state.board.occupied) {
        services[state.board.units[cell].id].cell = cell;
    }
    for (const Influence& influence : influences) {
        Service& service = services[state.board.units[influence.to].id];
        if (influence.verb == Word::DoControl) {
            service = {influence.verb, state.standing.controller[influence.to], influence.to, influence.from};
        } else if (influence.verb == Word::DoTakeover && service.verb == Word::Item) {
            service = {influence.verb, state.standing.worksFor[influence.to], influence.to, influence.from};
        }
    }
    return services;
}

LogLine serviceLine(const Names& names, const State& state, const Service& service, int event) {
    const Seat owner = tileAt(names.rules(), state, service.cell).owner;
    const bool free = service.verb == Word::Item;
    const Blanks blanks{{names.phraseAt(state, service.cell), service.holder != Cell::None
                                                                  ? names.phraseAt(state, service.holder)
                                                                  : names.phrase(service.seat)}};
    return {
        event,
        free ? narrate("{0} {0?is|are} no longer taken over.", "{0} {0?przestaje|przestają} służyć przejmującemu.",
                       blanks)
        : service.verb == Word::DoControl
            ? narrate("{1} {1?takes|take} control of {0}.", "{1} {1?przejmuje|przejmują} kontrolę nad {0:ins}.", blanks)
            : narrate("{0} {0?is|are} taken over by {1}.", "{0} {0?zostaje|zostają} {0~zeskoperowany} przez {1:acc}.",
                      blanks),
        CellSet(service.cell) | service.holder, free ? owner : service.seat};
}

bool showsItsChange(const Event& event) {
    return event.kind == EventKind::Placed || event.kind == EventKind::Moved || event.kind == EventKind::Swapped ||
           event.kind == EventKind::Marked || event.kind == EventKind::Unmarked || event.kind == EventKind::Flipped ||
           event.kind == EventKind::Covered;
}

} // namespace

std::vector<LogLine> changesOfControl(const Names& names, const GameRecord& record, int number) {
    const Rulebook& rules = names.rules();
    const Decision& decision = record.decisions[number];
    std::vector<LogLine> lines;
    if (!rules.layers[indexOf(Layer::Control)] || !decision.after) {
        return lines;
    }
    auto before = servicesIn(rules, record.stateAfter(number - 1));
    const auto compare = [&](const State& state, int event) {
        auto now = servicesIn(rules, state);
        for (const auto& unit : now) {
            const Service& was = before[unit.first];
            if (unit.second.cell != Cell::None && (was.verb != unit.second.verb || was.seat != unit.second.seat)) {
                lines.push_back(serviceLine(names, state, unit.second, std::max(event, 0)));
            }
        }
        before = std::move(now);
    };
    int index = 0;
    for (const Beat& beat : record.beatsOf(number)) {
        // Units that fall together leave one by one.
        const EventKind kind = beat.event.kind;
        if (kind != EventKind::Destroyed && kind != EventKind::Removed && kind != EventKind::Returned) {
            compare(beat.state, showsItsChange(beat.event) ? index : index - 1);
        }
        ++index;
    }
    compare(*decision.after, static_cast<int>(decision.events.size()) - 1);
    return lines;
}

QString withCause(const QString& line, const Names& names, const GameRecord& record, int number, int index) {
    const Rulebook& rules = names.rules();
    const Decision& decision = record.decisions[number];
    const Event& event = decision.events[index];
    if (event.tile == TileId::None) {
        return line;
    }
    const auto because = [&](const QString& clause) -> QString { return line.chopped(1) + ' ' + clause + '.'; };
    if ((event.kind == EventKind::Hit || event.kind == EventKind::Immune) && rules.hasRelays &&
        event.kinds.has(Word::ByShot) && event.fromTile != TileId::None) {
        const std::vector<Beat> beats = record.beatsOf(number);
        return beats.empty() ? line : line + redirection(names, beats[index]);
    }
    if (event.kind == EventKind::Held) {
        const std::vector<Beat> beats = record.beatsOf(number);
        return beats.empty() ? line : WhyText::held(names, beats[index].state, event.cell);
    }
    if (const Definition* ability = event.kind == EventKind::Destroyed ? undoingOf(rules[event.tile]) : nullptr) {
        const std::vector<Beat> beats = record.beatsOf(number);
        if (!beats.empty() && withTrait(rules, beats[index].state, Word::Perishes).has(event.cell)) {
            return because(fill("because of its {0}", "z powodu cechy „{0}”", {{nameOf(*ability)}}));
        }
    }
    if (const TileId bought = event.kind == EventKind::Discarded ? boughtBy(record, number, index) : TileId::None;
        bought != TileId::None) {
        return because(fill("to pay for {0}", "jako zapłatę za {0:acc}", {{names.phrase(bought)}}));
    }
    // A saved event names only the ability, and the action which of its rules.
    if (event.kind == EventKind::Played && rules[event.tile].actions.size() > 1 && decision.action &&
        decision.action->kind == ActionKind::Play) {
        return because('(' + PromptText::deeds(rules[decision.action->rule]) + ')');
    }
    return line;
}

} // namespace hexwright
