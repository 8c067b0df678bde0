#include "app/testing/tests_page.h"
#include "editor/design/design_view.h"
#include "editor/document/pack_document.h"
#include "editor/library/pack_library.h"
#include "engine/pack_io/pack_writer.h"
#include "tests/support/oversized.h"
#include "tests/support/pack_folder.h"

#include <QApplication>
#include <QPainter>
#include <QTest>
#include <benchmark/benchmark.h>

namespace hexwright {
namespace {

// Moloch's tiles over and over, each with a 600-pixel picture of its own.
QString writeLargePack(const test::PackFolder& folder, int tiles, int tests = 0) {
    QImage image(600, 600, QImage::Format_RGB32);
    QConicalGradient colors(300, 300, 0);
    colors.setStops({{0, Qt::darkRed}, {0.5, Qt::yellow}, {1, Qt::darkBlue}});
    QPainter(&image).fillRect(image.rect(), colors);
    image.save(folder.filePath("model.png"));
    const QByteArray picture = folder.read("model.png");
    Pack pack = *builtInPack("moloch")->pack;
    pack.id = "large";
    const std::vector<Tile> models = std::exchange(pack.tiles, {});
    for (int i = 0; i < tiles; ++i) {
        Tile tile = models[i == 0 ? 0 : 1 + i % (models.size() - 1)];
        tile.id += "-" + std::to_string(i);
        tile.picture.file = tile.id + ".png";
        QFile file(folder.filePath(QString::fromStdString(tile.picture.file)));
        file.open(QIODevice::WriteOnly);
        file.write(picture);
        pack.tiles.push_back(std::move(tile));
    }
    QString text = QString::fromStdString(packText(packNode(pack))) + (tests > 0 ? "tests:\n" : "");
    for (int i = 1; i <= tests; ++i) {
        // The pack is too large to be a faction, so its tile is borrowed.
        text += QString("  test-%1:\n    players:\n"
                        "      - {id: red, faction: borgo, pile: [], borrows: [{from: this, as: this, tiles: [%2]}]}\n"
                        "      - {id: blue, faction: moloch, pile: []}\n    board:\n"
                        "      - {at: c3, player: red, tile: this/%2}\n      - {at: c2, player: blue, tile: hq}\n"
                        "    battle: true\n    expect:\n      exact: true\n      board:\n"
                        "        c2: {player: blue, tile: hq, wounds: 1}\n")
                    .arg(i)
                    .arg(QString::fromStdString(pack.tiles[i].id));
    }
    return folder.write("large.yaml", text.toUtf8());
}

struct EditorWindow {
    explicit EditorWindow(const test::PackFolder& folder) : library(folder.filePath("library")) {
        view.addPage([](const Workbench& bench) { return new TestsPage(bench); });
        view.resize(1280, 700);
        view.show();
        settle();
    }

    // Layouts first, then the painting that they ask for.
    static void settle() {
        QApplication::processEvents();
        QApplication::processEvents();
    }

    PackLibrary library;
    DesignView view{library};
};

// From the call until the window is painted.
void openPack(benchmark::State& state) {
    const test::PackFolder folder;
    const QString path = writeLargePack(folder, static_cast<int>(state.range(0)));
    while (state.KeepRunning()) {
        state.PauseTiming();
        auto window = std::make_unique<EditorWindow>(folder);
        state.ResumeTiming();
        window->view.openFile(path);
        EditorWindow::settle();
        state.PauseTiming();
        window->library.forget(path);
        window.reset();
        state.ResumeTiming();
    }
}

// From the command until the window is painted again. Each edit gives a face that has not been drawn yet.
void editPack(benchmark::State& state) {
    const test::PackFolder folder;
    EditorWindow window(folder);
    const QString path = writeLargePack(folder, static_cast<int>(state.range(0)));
    window.view.openFile(path);
    PackDocument& document = *window.view.document();
    document.select({1});
    EditorWindow::settle();
    for (int step = 0; state.KeepRunning(); ++step) {
        document.editTiles({}, [&](Tile& tile) {
            tile.edges.at(step % sideCount).melee = 1 + step / sideCount % 3;
            tile.name.versions["en"] = "Rat " + std::to_string(step);
        });
        EditorWindow::settle();
    }
    window.library.forget(path);
}

// The same with 20 saved tests. Each edit comes just after they have begun to run again and a version has begun to be
// kept, so that both work in the background while it is shown.
void editPackWithTests(benchmark::State& state) {
    const test::PackFolder folder;
    EditorWindow window(folder);
    const QString path = writeLargePack(folder, static_cast<int>(state.range(0)), 20);
    window.view.openFile(path);
    PackDocument& document = *window.view.document();
    document.select({1});
    const TestRunner& runner = window.view.findChild<TestsPage*>()->runner();
    if (!QTest::qWaitFor([&] { return runner.isCurrent(); }) || runner.results().size() != 20) {
        state.SkipWithError("the tests did not run");
    }
    for (int step = 0; state.KeepRunning(); ++step) {
        document.editTiles({}, [&](Tile& tile) {
            tile.edges.at(step % sideCount).melee = 1 + step / sideCount % 3;
            tile.name.versions["en"] = "Rat " + std::to_string(step);
        });
        EditorWindow::settle();
        state.PauseTiming();
        QTest::qWait(TestRunner::delay.count() + 1);
        document.keepVersion(KeptFor::Saved);
        state.ResumeTiming();
    }
    window.library.forget(path);
}

// A file past the limits.
void refusePack(benchmark::State& state) {
    const test::OversizedPack pack = test::oversizedPacks().at(state.range(0));
    const std::string bytes = pack.bytes.toStdString();
    state.SetLabel(pack.name);
    while (state.KeepRunning()) {
        if (readPack(bytes, standardDefinitions()).ok()) {
            state.SkipWithError("it was not refused");
        }
    }
}

BENCHMARK(refusePack)->DenseRange(0, 9)->Unit(benchmark::kMillisecond)->Iterations(1);
BENCHMARK(openPack)->Arg(50)->Arg(500)->Arg(5000)->Unit(benchmark::kMillisecond)->Iterations(3);
BENCHMARK(editPack)->Arg(50)->Arg(500)->Arg(5000)->Unit(benchmark::kMillisecond)->Iterations(20);
BENCHMARK(editPackWithTests)->Arg(500)->Unit(benchmark::kMillisecond)->Iterations(20)->UseRealTime();

} // namespace
} // namespace hexwright
