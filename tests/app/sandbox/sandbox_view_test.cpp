#include "app/sandbox/sandbox_view.h"
#include "editor/library/pack_library.h"
#include "engine/game_io/saved_game.h"
#include "tests/app/table/table_driver.h"
#include "tests/support/registry.h"

#include <QComboBox>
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

private slots:
    void init() { TableOptions{.pace = Pace::Instant}.save(); }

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
