#include "editor/text/language.h"
#include "tests/benchmarks/engine_benchmarks.h"
#include "tests/benchmarks/start_up.h"
#include "tests/support/sandbox.h"

#include <QApplication>
#include <benchmark/benchmark.h>

int main(int argc, char** argv) {
    if (argc == 3 && std::string_view(argv[1]) == hexwright::test::openWindowArgument) {
        return hexwright::test::openWindowAndStop(argc, argv);
    }
    const hexwright::test::Sandbox sandbox;
    benchmark::Initialize(&argc, argv);
    const QApplication application(argc, argv);
    hexwright::setLanguage(hexwright::Language::English);
    hexwright::test::addRandomGames();
    return benchmark::RunSpecifiedBenchmarks() > 0 ? 0 : 1;
}
