#include "tests/support/random_edits.h"

#include "engine/pack/editing.h"
#include "engine/pack_io/pack_writer.h"

namespace hexwright::test {

const char* const handWrittenPack = R"(# Rust Rats, second draft
format: 1
id: rust-rats
Name: {en: Rust Rats, pl: Rdzawe Szczury}   # working title
Colour: "#b5541c"
x-playtests: [ania, tomek]
x-shapes:
  claws: &claws {melee: 2}

abilities:
  last-word:   # from the forum
    name: Last Word
    when: destroyed
    target: {reach: adjacent, side: enemy, choose: 1}
    do:
      - wound: 1   # was 2
    x-idea: Tomek

tiles:
- id: hq
  type: HQ
  initiative: 0
  edges:
    all: {melee: 1, link: yes}
  grants: {initiative: 1}

# The backbone
- &gunner
  id: gunner
  name: {en: Gunner, pl: Strzelec}
  type: warrior
  count: "2"   # three was too many
  initiative: [1, 2]
  edges: &guns
    Front Left: {ranged: 1, armour: True}
    back: *claws
  text: |
    Fires twice. # not a comment
  x-art: sketch 4

- <<: *gunner
  id: veteran
  toughness: 1

- {id: biter, type: warrior, initiative: [3], edges: *guns, abilities: [last-word]}

-
  id: battle
  type: instant
  count: 6
  action: Battle
# the end
)";

namespace {

void editTileAtRandom(Tile& tile, Random& random) {
    const auto below = [&](int bound) { return static_cast<int>(random.below(bound)); };
    const std::array<std::string, 8> awkward{"Żółć", "no", "a: b # c", "two\nlines", "007", "=1+1", "'\"{[,;", ""};
    const Mark mark = below(8) == 0 ? Mark{Mark::Kind::Ability, "shotgun"} : Mark{static_cast<Mark::Kind>(below(6))};
    switch (below(12)) {
    case 0: tile.count = below(5); break;
    case 1: tile.toughness = below(3); break;
    case 2: tile.initiative = std::vector(below(3), below(4)); break;
    case 3: rotateEdges(tile, below(6)); break;
    case 4: tile.type = static_cast<TileType>(1 + below(5)); break;
    case 5: setVersion(tile.text, below(2) == 0 ? "en" : "pl", awkward.at(below(8))); break;
    case 6: setVersion(tile.name, "pl", awkward.at(below(7))); break;
    case 7:
        swapMention(tile.abilities, below(2) == 0 ? "mobility" : "", below(2) == 0 ? "explosive" : "mobility");
        break;
    case 8: tile.grants.melee = below(3) - 1; break;
    case 9: tile.layout["initiative"] = {below(10) / 10.0, -0.25}; break;
    default: setLevel(tile.edges.at(below(sideCount)), mark, below(3));
    }
    fitToType(tile);
}

} // namespace

void editAtRandom(Pack& pack, Random& random) {
    const auto below = [&](std::size_t bound) { return static_cast<int>(random.below(static_cast<int>(bound))); };
    const auto anywhere = [&] { return pack.tiles.begin() + below(pack.tiles.size()); };
    const int kind = pack.tiles.empty() ? 0 : below(14);
    if (kind == 0) {
        pack.tiles.push_back({.id = freeTileId(pack, "new"), .name = {{{"en", "New"}}}});
    } else if (kind == 1) {
        Tile copy = *anywhere();
        copy.id = freeTileId(pack, copy.id);
        pack.tiles.insert(anywhere(), std::move(copy));
    } else if (kind == 2 || pack.tiles.size() > 30) {
        pack.tiles.erase(anywhere());
    } else if (kind == 3) {
        const auto first = anywhere();
        std::iter_swap(first, anywhere());
    } else if (kind == 4) {
        pack.version = std::array{"", "1.10", "draft: 2"}.at(below(3));
    } else if (kind == 5) {
        const Term step{.parts = {{.word = Word::DoHeal, .number = 1 + below(2)}}};
        putDefinition(pack.definitions.abilities,
                      {.id = below(2) == 0 ? "last-word" : "mend",
                       .body = {.parts = {{.word = Word::When, .parts = {{.word = Word::WhenTurn}}},
                                          {.word = Word::Do, .parts = std::vector(1 + below(3), step)}}}});
    } else {
        for (int tiles = 1 + below(2); tiles > 0; --tiles) {
            editTileAtRandom(*anywhere(), random);
        }
    }
}

std::string meaningOf(const Pack& pack) {
    // The order of keys means nothing, but the writer keeps that of definitions and of their clauses.
    Pack sorted = pack;
    std::ranges::sort(sorted.definitions.abilities, {}, &Definition::id);
    return emitYaml(packNode(sorted, Detail::Full));
}

} // namespace hexwright::test
