#pragma once

#include "editor/text/rules_text.h"

#include <memory>

namespace hexwright {

// One ability or marker of a sketch.
struct Sheet {
    Definition definition;
    bool isMarker = false;
    bool isNew = false; // its id only holds within the sketch
};

// An ability or a marker while it is composed, with the markers that it names. It is a value: an edit makes another.
struct Sketch {
    std::vector<Sheet> sheets; // the first is what was asked for
    AbilityHost host = AbilityHost::Unit;
    std::shared_ptr<const Definitions> known; // the pack's own, and then every standard one
    bool onCard = false;                      // a card's action may wait for any moment

    [[nodiscard]] const Sheet& main() const { return sheets.front(); }
    // Its host, but a card that is not played in a turn works as an ability of its player does.
    [[nodiscard]] AbilityHost playedAs() const;
    // The first, and those that it leads to.
    [[nodiscard]] std::vector<int> sheetsInUse() const;
    // Those sheets and all that they name: enough to tell, check and play the sketch.
    [[nodiscard]] Definitions definitions() const;
    // A pack of those, in which `bearer` has the ability in the way that the host says.
    [[nodiscard]] Pack packAround(Tile bearer) const;
    [[nodiscard]] Problems problems() const;
    // What a sheet does, in the current language and without the designer's own text.
    [[nodiscard]] QString sentence(int sheet) const;

    // Returns its id.
    std::string addMarker();
    // Gives a sheet to each marker that is named and has none.
    void openNamedMarkers();
    // Writes what is new or changed, and a standard definition as a copy. Returns the id that the first sheet gets.
    std::string putInto(Pack& pack) const;
};

std::shared_ptr<const Definitions> knownTo(const Pack& pack);

Sketch blankAbility(const Pack& pack, AbilityHost host);
Sketch blankMarker(const Pack& pack);
// Of one that the pack has, or a standard one. Its id must be known.
Sketch sketchOf(const Pack& pack, const std::string& id, bool isMarker, AbilityHost host);
// Of a recipe or another pack's ability, with the markers and abilities that come with it.
Sketch sketchFrom(std::shared_ptr<const Definitions> known, const Definitions& source, const std::string& id,
                  AbilityHost host);
// It will be a new definition, beside the one that it started from.
Sketch asCopy(Sketch sketch);

bool isCardAction(const Pack& pack, AbilityHost host);
bool saysTheSame(const Definition& one, const Definition& other);

} // namespace hexwright
