#include "app/sandbox/kept_layout.h"
#include "app/sandbox/sandbox_view.h"
#include "editor/library/pack_library.h"
#include "engine/game_io/saved_game.h"
#include "tests/app/table/table_driver.h"
#include "tests/support/pack_folder.h"
#include "tests/support/registry.h"
#include "tests/support/spores.h"

#include <QComboBox>
#include <QMenu>
#include <QTest>

namespace hexwright::test {

class SandboxViewTest : public QObject {
    Q_OBJECT

    static void put(SandboxView& view, const char* pack, const char* tile, const char* cell) {
        auto* packs = shown<QComboBox>(view, "sandboxPack");
        packs->setCurrentIndex(packs->findData(pack));
        emit packs->activated(packs->currentIndex());
        const Pack& source = *builtInPack(pack)->pack;
        clickOn(*shownWidget(view, "palette"), "tile" + QString::number(source.tile(tile) - source.tiles.data()));
        cell != nullptr ? clickCell(view, cell) : clickOn(view, "toHand");
    }

    static const BoardPicture& pictureIn(const SandboxView& view) { return shown<BoardView>(view, "board")->picture(); }

    static const State& stateIn(const SandboxView& view) { return pictureIn(view).state; }
    static int woundsOn(const SandboxView& view, const char* cell) {
        return stateIn(view).board.units[*cellNamed(cell)].wounds;
    }

    // Moloch's HQ of the second side on c2, and the palette on the Spores for the first.
    static void faceAnHq(SandboxView& view, const PackFile& spores) {
        showWindow(view);
        clickOn(view, "side1");
        put(view, "moloch", "hq", "c2");
        clickOn(view, "side0");
        view.tryTile(spores, {});
    }

private slots:
    void init() { TableOptions{.pace = Pace::Instant}.save(); }

    void aSidesButtonBringsItsTilesAndKeepsThePickedOne() {
        PackLibrary library;
        SandboxView view(library);
        showWindow(view);
        const auto* packs = shown<QComboBox>(view, "sandboxPack");
        put(view, "vegas", "hq", "a1");
        clickOn(view, "side1");
        put(view, "dancer", "red-object", "e3");
        clickOn(view, "side0");
        QCOMPARE(packs->currentText(), "Vegas");
        clickOn(*shownWidget(view, "palette"), "tile1");
        clickOn(view, "side1");
        QCOMPARE(packs->currentText(), "Dancer");
        clickCell(view, "c3");
        const TileRules& placed = pictureIn(view).sides->rules()[stateIn(view).board.units[*cellNamed("c3")].tile];
        QCOMPARE(placed.tile->id, builtInPack("vegas")->pack->tiles[1].id);
        QCOMPARE(indexOf(placed.owner), 1);
    }

    void tilesOfAnyPacksFightOnOneSide() {
        PackLibrary library;
        SandboxView view(library);
        showWindow(view);
        put(view, "moloch", "ripper", "c4");
        put(view, "borgo", "officer", "c5");
        put(view, "footballers", "attacker", "b3");
        clickOn(view, "pieceRight");
        clickOn(view, "side1");
        put(view, "dancer", "red-object", "c3");
        clickOn(view, "pieceWound");
        clickOn(view, "fight");
        // 1 before, 2 + 1 from the Ripper with its Officer, and 1 from the Attacker.
        QCOMPARE(pictureIn(view).state.board.units[*cellNamed("c3")].wounds, 5);
        chooseButton(view, "Back to the sandbox");
        QCOMPARE(pictureIn(view).state.board.units[*cellNamed("c3")].wounds, 1);
    }

    void anOtherFaceAndTheTablesAddOnsCanBeLaidOutAndCopied() {
        PackLibrary library;
        SandboxView view(library);
        showWindow(view);
        put(view, "sand-runners", "hq", "c1");
        clickOn(*shownWidget(view, "palette"), "tile1");
        clickCell(view, "c2");
        put(view, "mercenaries", "gunner", "a1");
        put(view, "assassin", "assassin", "a2");
        put(view, "tactic-cards", "tactic", nullptr);
        clickOn(view, "side1");
        put(view, "mercenaries", "gunner", "e1");
        put(view, "night-hunter", "night-hunter", "e2");
        put(view, "moloch", "hq", "c3");
        const BoardPicture laid = pictureIn(view);
        QCOMPARE(laid.state.board.occupied.size(), 6);
        QCOMPARE(laid.state[Seat{}].hand.size(), 1);
        view.copyBoard(*laid.sides, laid.state);
        QCOMPARE(pictureIn(view).sides->rules()[stateIn(view).board.units[*cellNamed("c2")].tile].name,
                 "hq-other-face");
        QCOMPARE(stateIn(view).board.occupied, laid.state.board.occupied);
    }

    void aLayoutIsSavedAsAPositionAndPlayedOn() {
        PackLibrary library;
        SandboxView view(library);
        showWindow(view);
        put(view, "moloch", "hq", "a1");
        put(view, "outpost", "hmg", "c3");
        put(view, "hegemony", "sniper", nullptr);
        GameRecord played;
        connect(&view, &SandboxView::playRequested, [&](const GameRecord& record) { played = record; });
        clickOn(view, "playOn");
        QCOMPARE(played.state()[Seat{}].hand.size(), 3);

        const std::string text = positionText(*played.rules, *played.origin, [](const Pack&) { return false; });
        const GameRecord reread = gameFrom(text.substr(text.find('\n') + 1));
        QCOMPARE(reread.state().board.occupied.size(), 2);
        QCOMPARE((*reread.rules)[reread.state()[Seat{}].hand[0]].tile->id, "sniper");
    }

    void aWoundTooManyIsRefusedAndAChangeCanBeUndone() {
        PackLibrary library;
        SandboxView view(library);
        showWindow(view);
        put(view, "borgo", "mutant", "c3");
        clickOn(view, "pieceWound");
        QVERIFY(textOf(view, "note").contains("mutant"));
        clickCell(view, "a1");
        QCOMPARE(pictureIn(view).state.board.occupied, CellSet(*cellNamed("a1")));
        clickOn(view, "sandboxUndo");
        QCOMPARE(pictureIn(view).state.board.occupied, CellSet(*cellNamed("c3")));
    }

    void aTileThatIsRefusedLeavesNothingSelected() {
        PackLibrary library;
        SandboxView view(library);
        showWindow(view);
        auto crowded = std::make_shared<Pack>(*builtInPack("borgo")->pack);
        for (int i = 0; i < capacity::tileKinds; ++i) {
            crowded->tiles.push_back({.id = "extra-" + std::to_string(i)});
        }
        view.tryTile({crowded, {}, "crowded.yaml", true}, "mutant");
        QVERIFY(!shownWidget(view, "pieceWound")->isEnabled());
        clickCell(view, "a1");
        QVERIFY(pictureIn(view).state.board.occupied.empty());
    }

    void aMarkerIsPlacedActsAfterTheBattleAndStaysInTheResult() {
        const PackFolder folder;
        PackLibrary library;
        SandboxView view(library);
        faceAnHq(view, loadPackFile(folder.write("spores.yaml", sporesPack())));
        clickOn(view, "marker-rot");
        clickCell(view, "a1");
        QVERIFY(stateIn(view).board.markers.empty());
        clickCell(view, "c2");
        clickOn(view, "fight");
        chooseButton(view, "Keep this result");
        QCOMPARE(woundsOn(view, "c2"), 1);
        clickOn(view, "marker-rot"); // puts it away
        clickCell(view, "c2");
        clickCell(view, "e1");
        QCOMPARE(stateIn(view).board.markers.size(), 1);
        QCOMPARE(stateIn(view).board.markers[0].cell, *cellNamed("e1"));
        clickOn(view, "eraser");
        clickCell(view, "e1");
        QVERIFY(stateIn(view).board.markers.empty());
        clickOn(view, "sandboxUndo");
        view.updatePack(loadPackFile(folder.write("spores.yaml", sporesPack().replace("rot", "mould"))));
        QVERIFY(stateIn(view).board.markers.empty());
        QVERIFY(textOf(view, "note").contains("taken off"));
    }

    void aUnitUnderControlFightsItsOwnSide() {
        PackLibrary library;
        SandboxView view(library);
        showWindow(view);
        put(view, "moloch", "hq", "c2");
        put(view, "moloch", "ripper", "c3");
        clickOn(view, "marker-control");
        clickCell(view, "c3");
        QCOMPARE(indexOf(stateIn(view).standing.controller[*cellNamed("c3")]), 1);
        clickOn(view, "fight");
        QCOMPARE(woundsOn(view, "c2"), 2);
    }

    void aUnitIsMovedOntoAFoundation() {
        const PackFolder folder;
        PackLibrary library;
        SandboxView view(library);
        showWindow(view);
        view.tryTile(folder.addOn("ground", "tiles: [{id: pit, type: foundation}]"), "pit");
        put(view, "borgo", "mutant", "a1");
        clickCell(view, "c3");
        QCOMPARE(stateIn(view).board.occupied, CellSet(*cellNamed("c3")));
        QCOMPARE(stateIn(view).board.grounded, CellSet(*cellNamed("c3")));
    }

    void aTileIsPlayedAsInATurn() {
        const PackFolder folder;
        PackLibrary library;
        SandboxView view(library);
        faceAnHq(view, loadPackFile(folder.write("spores.yaml", sporesPack())));
        clickOn(*shownWidget(view, "palette"), "tile2");
        for (int copy = 0; copy < 3; ++copy) {
            clickOn(view, "toHand");
        }
        clickOn(view, "playHeld");
        QVERIFY(tableIn(view).sitting().composer().tile() != TileId::None);
        tableIn(view).sitting().cancel();
        perform(tableIn(view), "place nettle c3 north"); // with no discard first
        QCOMPARE(woundsOn(view, "c2"), 1);
        chooseButton(view, "Keep this result");
        QCOMPARE(stateIn(view)[Seat{}].hand.size(), 3);
        QCOMPARE(woundsOn(view, "c2"), 1);
    }

    void aSavedPositionFollowsTheEditedPack() {
        const PackFolder folder;
        PackLibrary library;
        SandboxView view(library);
        const PackFile spores = loadPackFile(folder.write("spores.yaml", sporesPack()));
        faceAnHq(view, spores);
        view.tryTile(spores, "thorn");
        const QString position = folder.write(
            "position.yaml", positionText(pictureIn(view).sides->rules(), stateIn(view), isBuiltIn).c_str());
        const auto edit = [&](const char* from, const char* to) {
            const PackFile file = loadPackFile(folder.write("spores.yaml", sporesPack().replace(from, to)));
            library.setOpen(file);
            view.updatePack(file);
        };
        edit("melee: 2", "melee: 3");
        view.openPosition(position);
        QVERIFY(textOf(view, "note").contains("as it is now"));
        clickOn(view, "fight");
        QCOMPARE(woundsOn(view, "c2"), 3);

        edit("id: thorn", "id: spike");
        view.openPosition(position);
        QVERIFY(textOf(view, "note").contains("as it was"));
        QCOMPARE(stateIn(view).board.occupied.size(), 2);
    }

    void markersControlAndPilesComeBackAtTheNextStart() {
        PackLibrary library;
        for (const bool first : {true, false}) {
            SandboxView view(library);
            view.resume();
            showWindow(view);
            if (first) {
                put(view, "borgo", "mutant", "c3");
                clickOn(*shownWidget(view, "palette"), "tile2");
                shownWidget(view, "toElsewhere")->findChild<QMenu*>()->actions().front()->trigger();
                clickOn(view, "marker-control");
                clickCell(view, "c3");
            }
            QCOMPARE(indexOf(stateIn(view).standing.controller[*cellNamed("c3")]), 1);
            QCOMPARE(stateIn(view)[Seat{}].pile.size(), 1);
        }
        QVERIFY(QFile::remove(keptLayoutPath()));
    }

    void anEditShowsAtOnce() {
        PackLibrary library;
        SandboxView view(library);
        showWindow(view);
        PackFile file = *builtInPack("borgo");
        view.tryTile(file, "mutant");
        auto edited = std::make_shared<Pack>(*file.pack);
        edited->tiles[1].initiative = {5};
        file.pack = edited;
        view.updatePack(file);
        QVERIFY(textOf(view, "card").contains("Attacks in phase 5"));
        edited = std::make_shared<Pack>(*edited);
        edited->tiles.erase(edited->tiles.begin() + 1);
        file.pack = edited;
        view.updatePack(file);
        QVERIFY(pictureIn(view).state.board.occupied.empty());
    }
};

HEXWRIGHT_TEST(SandboxViewTest);

} // namespace hexwright::test

#include "sandbox_view_test.moc"
