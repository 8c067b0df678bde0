#include "engine/game/forecast.h"
#include "tests/support/games.h"
#include "tests/support/random_pack.h"
#include "tests/support/registry.h"

#include "engine/standing/standing.h"
#include <QTest>

namespace hexwright::test {

// Properties of random packs that need no second opinion.
class SymmetryTest : public QObject {
    Q_OBJECT

    struct Piece {
        Cell cell;
        int side;
        std::string tile;
        Direction facing;
        bool marked = false; // with the marker "same", by itself
    };

    struct View {
        bool mirrored = false;
        int turns = 0;
        int firstSeat = 0;

        [[nodiscard]] Cell of(Cell cell) const {
            Axial at = axialOf(cell);
            at = mirrored ? Axial{-at.q, at.q + at.r} : at;
            for (int turn = 0; turn < turns; ++turn) {
                at = {-at.r, at.q + at.r};
            }
            return cellAt(at);
        }
        [[nodiscard]] Direction of(Direction way) const {
            return turned(Direction::North, (mirrored ? sideCount - indexOf(way) : indexOf(way)) + turns);
        }
    };

    // The rules let the order of cells decide between two triggers of one player, so such a battle proves nothing.
    struct OrderMatters final : Observer {
        void notice(const Event& event, const State& state) override {
            for (const auto* queue : {&state.agenda, &state.urgent}) {
                found =
                    found || (event.kind == EventKind::Used && std::ranges::any_of(*queue, [&](const Trigger& waiting) {
                                  return waiting.bearer.seat == event.seat;
                              }));
            }
            const bool intercepted =
                event.kind == EventKind::Used && state.resolution.stage == Resolution::Stage::Intercept;
            found = found || (intercepted && state.resolution.hits.size() > 1) || event.kind == EventKind::Swapped ||
                    state.cutShort;
        }
        bool found = false;
    };

    static void mirror(Term& term) {
        for (const auto& [left, right] :
             {std::pair(Word::EdgeFrontLeft, Word::EdgeFrontRight), std::pair(Word::EdgeBackLeft, Word::EdgeBackRight),
              std::pair(Word::HeadingLeft, Word::HeadingRight)}) {
            term.word = term.word == left ? right : term.word == right ? left : term.word;
        }
        std::ranges::for_each(term.parts, mirror);
    }

    static std::shared_ptr<const Pack> mirrored(Pack pack) {
        for (auto* list : {&pack.definitions.abilities, &pack.definitions.markers}) {
            std::ranges::for_each(*list, mirror, &Definition::body);
        }
        for (Tile& tile : pack.tiles) {
            std::reverse(tile.edges.begin() + 1, tile.edges.end());
        }
        return std::make_shared<const Pack>(std::move(pack));
    }

    static std::vector<Piece> randomPieces(const Pack& pack, Random& random) {
        std::vector<Cell> cells;
        for (const Cell cell : CellSet::all()) {
            cells.push_back(cell);
        }
        random.shuffle(cells);
        std::vector<Piece> pieces;
        for (const std::size_t count = 3 + random.below(8); pieces.size() < count;) {
            if (const Tile& tile = pack.tiles[random.below(static_cast<int>(pack.tiles.size()))];
                tile.type != TileType::Instant && tile.type != TileType::Hq) {
                pieces.push_back(
                    {cells[pieces.size()], random.below(2), tile.id, allDirections[random.below(sideCount)]});
            }
        }
        return pieces;
    }

    // Every outcome, told by the pieces' numbers. Nothing if there are too many, or if order matters.
    static std::optional<QStringList> outcomesOf(const std::shared_ptr<const Pack>& pack,
                                                 const std::vector<Piece>& pieces, const View& view) {
        Setup setup = setupOf({"borgo", "borgo"});
        setup.players[0].faction = setup.players[1].faction = view.mirrored ? mirrored(*pack) : pack;
        const auto rules = rulebookOf(setup);
        const auto seatOf = [&](int side) { return static_cast<Seat>(side ^ view.firstSeat); };
        State state;
        state.turn = {.number = 3, .seat = seatOf(0), .stage = TurnStage::Acting};
        for (const Piece& piece : pieces) {
            state.board.add(*rules, view.of(piece.cell), rules->tileNamed(seatOf(piece.side), piece.tile),
                            view.of(piece.facing));
            if (piece.marked) {
                state.board.markers.push({.kind = rules->markerNamed(seatOf(piece.side), "same"),
                                          .cell = piece.cell,
                                          .seat = seatOf(piece.side),
                                          .giver = state.board.lastId});
            }
        }
        refresh(*rules, state);
        const auto outcomes = battleOutcomes(*rules, state, seatOf(0), 100);
        if (!outcomes) {
            return std::nullopt;
        }
        QStringList told;
        OrderMatters order;
        for (const Outcome& outcome : *outcomes) {
            State replay = state;
            beginLoneBattle(*rules, replay, seatOf(0), &order);
            std::ranges::for_each(outcome.answers,
                                  [&](const Action& answer) { apply(*rules, replay, answer, &order); });
            QString line;
            for (const Piece& piece : pieces) {
                const Cell cell = view.of(piece.cell);
                const auto wounds = outcome.wounds.find(outcome.moved.contains(cell) ? outcome.moved.at(cell) : cell);
                line += outcome.destroyed.has(cell)
                            ? "x "
                            : QString::number(wounds == outcome.wounds.end() ? 0 : wounds->second) + " ";
            }
            told << line;
        }
        told.sort();
        return order.found ? std::nullopt : std::optional(told);
    }

    static int packCount() {
        return qEnvironmentVariableIsSet("HEXWRIGHT_PACKS") ? qEnvironmentVariableIntValue("HEXWRIGHT_PACKS") : 150;
    }

private slots:
    void turningMirroringAndSwappingSeatsChangeNoBattle() {
        int compared = 0;
        for (int seed = 0; seed < packCount(); ++seed) {
            Random random(seed);
            const auto pack = packFrom(randomPack(random));
            // One edge's corner lies clockwise of it.
            const bool handed = std::ranges::any_of(
                std::array{&pack->definitions.abilities, &pack->definitions.markers}, [](const auto* list) {
                    return std::ranges::any_of(*list, [](const Definition& one) {
                        return anyTerm(one.body, [](const Term& term) { return term.word == Word::ReachCorner; });
                    });
                });
            const std::vector<Piece> pieces = randomPieces(*pack, random);
            const auto plain = outcomesOf(pack, pieces, {});
            for (const View& view :
                 {View{.turns = 1 + random.below(sideCount - 1)}, View{.mirrored = !handed}, View{.firstSeat = 1}}) {
                if (const auto seen = plain ? outcomesOf(pack, pieces, view) : std::nullopt; plain && seen) {
                    ++compared;
                    QVERIFY2(*seen == *plain, qPrintable(QString("seed %1, view %2 %3 %4: %5, not %6")
                                                             .arg(seed)
                                                             .arg(view.turns)
                                                             .arg(view.mirrored)
                                                             .arg(view.firstSeat)
                                                             .arg(seen->join('|'), plain->join('|'))));
                }
            }
        }
        qInfo() << compared << "battles compared";
        QVERIFY(compared > packCount());
    }

    void anAbilityDoesTheSameFromATileAGrantOrAMarker() {
        // These ask where an ability comes from.
        const auto tellsApart = [](const Term& term) {
            constexpr std::array words{Word::ReachGiver, Word::ReachMarked, Word::DoSilence, Word::DoSwitchOff,
                                       Word::Ability,    Word::WhileIn,     Word::Manual,    Word::DoCopyAbilities};
            return std::ranges::count(words, term.word) > 0;
        };
        int acted = 0;
        for (int seed = 0; seed < packCount(); ++seed) {
            Random random(seed);
            Pack pack = *packFrom(randomPack(random));
            for (Tile& tile : pack.tiles) {
                std::ranges::for_each(tile.edges, [](EdgeMarks& marks) { marks.abilities.clear(); });
                tile.abilities = tile.grants.abilities = tile.inflicts.abilities = {};
            }
            pack.playerAbilities.clear();
            Tile bearer = pack.tiles[1];
            bearer.id = "bearer";
            bearer.tags = {"bearer"};
            std::vector<Piece> pieces = randomPieces(pack, random);
            pieces.front().tile = bearer.id;
            pack.tiles.push_back(bearer);
            const auto without = outcomesOf(std::make_shared<Pack>(pack), pieces, {});
            for (const Definition& ability : pack.definitions.abilities) {
                if (ability.standard || anyTerm(ability.body, tellsApart)) {
                    continue;
                }
                const auto printed = std::make_shared<Pack>(pack);
                printed->tiles.back().abilities = {{ability.id}};
                const auto expected = outcomesOf(printed, pieces, {});
                if (!expected || expected == without) {
                    continue;
                }
                ++acted;
                const auto granted = std::make_shared<Pack>(pack);
                Definition gift = packFrom("{format: 1, id: a, tiles: [], abilities: {gift: {target: {tag: bearer, "
                                           "side: own}, do: {grant: " +
                                           ability.id + "}}, " + ability.id + ": {do: net}}}")
                                      ->definitions.abilities.front();
                granted->definitions.abilities.push_back(gift);
                granted->playerAbilities = {{gift.id}};
                const auto marked = std::make_shared<Pack>(pack);
                marked->definitions.markers.push_back({.id = "same", .body = ability.body});
                std::vector<Piece> withMarker = pieces;
                withMarker.front().marked = true;
                for (const auto& seen : {outcomesOf(granted, pieces, {}), outcomesOf(marked, withMarker, {})}) {
                    QVERIFY2(!seen || seen == expected,
                             qPrintable(QString("seed %1, %2").arg(seed).arg(ability.id.c_str())));
                }
            }
        }
        qInfo() << acted << "abilities changed a battle";
        QVERIFY(acted > packCount() / 10);
    }
};

HEXWRIGHT_TEST(SymmetryTest);

} // namespace hexwright::test

#include "symmetry_test.moc"
