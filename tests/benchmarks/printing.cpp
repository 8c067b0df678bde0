#include "editor/export/export.h"

#include <QFileInfo>
#include <QPainter>
#include <QTemporaryDir>
#include <benchmark/benchmark.h>

namespace hexwright {
namespace {

// Moloch, so many times over. Every tile has its own name, so that no layout can be used twice.
void printFactions(benchmark::State& state) {
    Pack pack = *builtInPack("moloch")->pack;
    const std::vector<Tile> tiles = std::exchange(pack.tiles, {});
    for (int round = 0; round < state.range(0); ++round) {
        for (Tile tile : tiles) {
            tile.name = {{{"", tile.name.in("en") + ' ' + std::to_string(round)}}};
            pack.tiles.push_back(tile);
        }
    }
    const QTemporaryDir folder;
    const PrintJob job{.packs = {{{std::make_shared<const Pack>(pack)}}}};
    while (state.KeepRunning()) {
        if (!exportJob(job, {.path = folder.filePath("out.pdf")}).ok()) {
            state.SkipWithError("the PDF was not written");
        }
    }
    state.counters["tiles"] = pack.tileCount();
    state.counters["bytes"] = static_cast<double>(QFileInfo(folder.filePath("out.pdf")).size());
}
BENCHMARK(printFactions)->Arg(1)->Arg(10)->Arg(100)->Unit(benchmark::kMillisecond);

// A board of 19 tiles, 160 pixels wide each. With the argument 1 the painter has seen them before.
void paintBoardOfTiles(benchmark::State& state) {
    const PackFile& file = *builtInPack("moloch");
    QImage screen(800, 640, QImage::Format_RGB32);
    QPainter painter(&screen);
    auto tiles = std::make_unique<TilePainter>();
    while (state.KeepRunning()) {
        if (state.range(0) == 0) {
            tiles = std::make_unique<TilePainter>();
        }
        for (int cell = 0; cell < 19; ++cell) {
            const QPoint centre(80 + cell % 5 * 160, 80 + cell / 5 * 160);
            tiles->paintTile(painter, file, file.pack->tiles[cell], {centre, 80, 60.0 * cell});
        }
    }
}
BENCHMARK(paintBoardOfTiles)->Arg(0)->Arg(1)->Unit(benchmark::kMillisecond);

} // namespace
} // namespace hexwright
