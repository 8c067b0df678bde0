find_package(Qt6 REQUIRED COMPONENTS Test)
find_package(benchmark REQUIRED)
find_package(rapidcheck REQUIRED)
set(CMAKE_AUTOMOC ON)

hexwright_library(hexwright_test_support FOLDERS support LINK hexwright_text Qt6::Test PRECOMPILE <QTest>)
target_compile_definitions(hexwright_test_support PUBLIC HEXWRIGHT_SOURCE_DIR="${PROJECT_SOURCE_DIR}")

# One executable for a folder: `build/tests/engine_tests [CLASS [FUNCTION...]]`.
function(hexwright_tests folder)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "LINK;PRECOMPILE")
    hexwright_sources(sources ${folder})
    add_executable(${folder}_tests main.cpp ${sources})
    target_link_libraries(${folder}_tests PRIVATE hexwright_test_support Qt6::Widgets ${arg_LINK})
    target_precompile_headers(${folder}_tests PRIVATE ${HEXWRIGHT_STANDARD_HEADERS} <QTest> ${arg_PRECOMPILE})
    if(NOT HEXWRIGHT_SANITIZE)
        target_compile_options(${folder}_tests PRIVATE -O0)
    endif()
    add_test(NAME ${folder} COMMAND ${folder}_tests)
endfunction()

hexwright_tests(engine LINK rapidcheck)
hexwright_tests(editor LINK hexwright_art hexwright_editor PRECOMPILE <QApplication> <QPainter> <QWidget>)
hexwright_tests(app LINK hexwright_app PRECOMPILE <QApplication> <QPainter> <QWidget>)

hexwright_sources(sources benchmarks)
add_executable(benchmarks EXCLUDE_FROM_ALL ${sources})
target_link_libraries(benchmarks PRIVATE hexwright_test_support hexwright_app benchmark::benchmark)
