set(CMAKE_AUTOMOC ON)

hexwright_library(hexwright_app_core TIER core ROOMS session narration coaching records LINK hexwright_editor_core Qt6::Concurrent)
hexwright_library(hexwright_app_remote TIER gui ROOMS carriers remote LINK hexwright_app_core hexwright_editor_gui)
target_link_libraries(hexwright_app_remote PRIVATE Qt6::Network PkgConfig::CARRIERS)
hexwright_library(hexwright_app_gui TIER gui ROOMS cli LINK hexwright_app_remote)
hexwright_library(hexwright_app_widgets TIER widgets
    ROOMS board reference panels table rehearsal setup lobby play sandbox testing learn review puzzles lab printing shell
    LINK hexwright_app_gui hexwright_editor_widgets Qt6::PrintSupport)
if(NOT WIN32)
    find_package(Cups REQUIRED)
    target_link_libraries(hexwright_app_widgets PRIVATE Cups::Cups)
endif()

add_executable(hexwright main.cpp)
target_link_libraries(hexwright PRIVATE hexwright_app_widgets)
set_target_properties(hexwright PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
install(TARGETS hexwright)
