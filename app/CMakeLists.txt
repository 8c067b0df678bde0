set(CMAKE_AUTOMOC ON)

hexwright_library(hexwright_app_core TIER core ROOMS session narration coaching records LINK hexwright_editor_core Qt6::Concurrent)
hexwright_library(hexwright_app_remote TIER gui ROOMS carriers remote LINK hexwright_app_core hexwright_editor_gui)
target_link_libraries(hexwright_app_remote PRIVATE Qt6::Network PkgConfig::CARRIERS)
hexwright_library(hexwright_app_gui TIER gui ROOMS cli LINK hexwright_app_remote)
hexwright_library(hexwright_app_widgets TIER widgets
    ROOMS board reference panels table rehearsal setup lobby play sandbox testing learn review puzzles lab printing shell
    LINK hexwright_app_gui hexwright_editor_widgets Qt6::PrintSupport)
target_link_libraries(hexwright_app_widgets PRIVATE $<TARGET_NAME_IF_EXISTS:Cups::Cups>)

function(hexwright_program name)
    add_executable(${name} main.cpp)
    target_link_libraries(${name} PRIVATE hexwright_app_widgets $<TARGET_NAME_IF_EXISTS:hexwright_windows_resources>)
    set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR} ${ARGN})
    install(TARGETS ${name})
endfunction()

hexwright_program(hexwright WIN32_EXECUTABLE ON qt_no_entrypoint ON)
if(WIN32)
    # A program either has a console or has none. `hexwright` in cmd finds the .com first, and waits for it.
    hexwright_program(hexwright_console OUTPUT_NAME hexwright SUFFIX .com)
    add_dependencies(hexwright hexwright_console)
endif()
