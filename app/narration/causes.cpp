#include "app/narration/causes.h"

#include "app/narration/prompt_text.h"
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

} // namespace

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
