#include "engine/standing/auras.h"

namespace hexwright {
namespace {

// False if the aura's traits simply belong to its units.
[[gnu::noinline]] bool addException(const Settling& settling, const Aura& aura, const Bearer& bearer,
                                    const Selection& targets, Standing::Rare& rare) {
    const Rulebook& rules = settling.rules;
    const bool namesGround = aura.span == Aura::Span::Self ? bearer.place != Place::Unit
                                                           : !aura.plain && rules[aura.target].what != Word::WhatUnit;
    const bool onGround = namesGround && aura.traits.meets(Traits::thatAre(Property::OnEmptyCells));
    if (aura.traits.empty() || (aura.against == SelectorId::None && !onGround)) {
        return false;
    }
    Standing::Exception exception{aura.traits, targets.cells | targets.foundations, rules.seats};
    if (aura.against != SelectorId::None) {
        const Scope scope{rules, settling.state, bearer};
        const Selector& against = rules[aura.against];
        const Selection found =
            against.onlySide ? Selection{.seats = seatsOnSide(scope, against.side)} : select(scope, aura.against);
        exception.seats = against.onlySide || against.what == Word::WhatPlayer ? found.seats : rules.seats;
        exception.sources = against.onlySide || against.what == Word::WhatPlayer
                                ? std::nullopt
                                : std::optional(found.cells | found.foundations);
    }
    rare.exceptions.push(exception);
    return aura.against != SelectorId::None;
}

[[gnu::noinline]] void copyAttacks(const Settling& settling, const Aura& aura, const Bearer& bearer, CellSet receivers,
                                   Standing::Rare& rare) {
    for (const Cell original :
         select({settling.rules, settling.state, bearer}, aura.original).cells& settling.state.board.occupied) {
        const TileRules& tile = tileAt(settling.rules, settling.state, original);
        const CellSet cells = receivers - original;
        rare.faces.push({tile.copiedAttacks, cells});
        rare.reshaped |= cells;
        rare.roused |= cells;
        for (const Cell cell : cells) {
            rare.addedInitiative[cell] |= tile.initiative;
        }
    }
}

} // namespace

void settleTraits(const Settling& settling, Standing::Rare& rare) {
    forEachAura(settling, Layer::Traits, [&](const Aura& aura, const Bearer& bearer, int times) {
        const Selection targets = targetsOf(settling.rules, settling.state, aura, bearer);
        const CellSet cells = targets.cells & settling.state.board.occupied;
        settling.note(aura, bearer, cells);
        for (const Seat seat : targets.seats) {
            rare.playerTraits[seat] |= aura.traits;
        }
        if (!targets.seats.empty()) {
            return;
        }
        if (aura.verb == Word::DoShare || aura.verb == Word::DoShareTaken) {
            (aura.verb == Word::DoShare ? rare.sharing : rare.sharingTaken)[bearer.seat] |= cells;
            return;
        }
        if (aura.verb == Word::DoCopyAttacks) {
            copyAttacks(settling, aura, bearer, cells, rare);
            return;
        }
        if (aura.verb == Word::DoEdges) {
            if (cells.any()) {
                rare.faces.push({static_cast<std::uint16_t>(aura.face), cells});
                rare.reshaped |= cells;
            }
            return;
        }
        const Traits traits = addException(settling, aura, bearer, targets, rare)
                                  ? aura.traits - Traits::thatAre(Property::Directed)
                                  : aura.traits;
        rare.traited |= cells;
        for (const Cell cell : cells) {
            rare.traits[cell] |= traits;
            rare.tags[cell] |= aura.tags;
            if (aura.verb == Word::DoMedicUses) {
                rare.medicUses[cell] = std::max<int>(rare.medicUses[cell], settingOf(aura, times));
            }
            const Directions sides = bearer.sides.empty() ? Directions::all() : bearer.sides;
            if (aura.verb == Word::DoLinkRange) {
                rare.linkRange[cell] = std::max<int>(rare.linkRange[cell], settingOf(aura, times));
                rare.longLinks[cell] |= sides;
                rare.reshaped |= cell;
            }
            switch (as<Relay>(aura.choice)) {
            case Relay::RelayIn: rare.relayIn[cell] |= sides; break;
            case Relay::RelayOut: rare.relayOut[cell] |= sides; break;
            }
        }
    });
}

void forgetTraits(Standing::Rare& rare) {
    for (const Cell cell : rare.traited) {
        rare.traits[cell] = {};
        rare.tags[cell] = rare.medicUses[cell] = rare.linkRange[cell] = 0;
        rare.relayIn[cell] = rare.relayOut[cell] = rare.longLinks[cell] = {};
    }
    rare.addedInitiative = {};
    rare.optionalMedics = rare.reshaped = rare.traited = rare.roused = rare.lingering = {};
    rare.sharing = rare.sharingTaken = {};
    rare.exceptions.clear();
    rare.playerTraits = {};
    rare.activations = rare.orders = {};
    rare.faces.clear();
}

} // namespace hexwright
