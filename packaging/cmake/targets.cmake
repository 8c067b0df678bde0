# How every target of the project is built.

add_compile_options(-Wall -Wextra -Wpedantic -Wno-missing-field-initializers)
# A word that lacks its handler or its sentence must not compile.
add_compile_options(-Werror=switch)
add_compile_definitions(QT_NO_FOREACH QT_DISABLE_DEPRECATED_BEFORE=0x060400 HEXWRIGHT_VERSION="${PROJECT_VERSION}")
if(Qt6_VERSION VERSION_GREATER_EQUAL 6.5)
    # What replaces a call that was deprecated since is not in Qt 6.4.
    target_compile_definitions(Qt6::Core INTERFACE QT_WARN_DEPRECATED_UP_TO=0x060400)
endif()
include_directories(${PROJECT_SOURCE_DIR})
# Qt asks for -fPIC, and a precompiled header only serves targets built with the same flags.
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
if(HEXWRIGHT_WERROR)
    add_compile_options(-Werror)
endif()
if(HEXWRIGHT_SANITIZE)
    add_compile_options(-fsanitize=address,undefined -fno-sanitize-recover=all -O1 -g1 -UNDEBUG)
    add_compile_definitions(_GLIBCXX_ASSERTIONS)
    add_link_options(-fsanitize=address,undefined)
endif()
if(HEXWRIGHT_FUZZ)
    # Edges only: tracing every comparison is slow, and the dictionary supplies the words that it would find.
    add_compile_options(-fsanitize-coverage=inline-8bit-counters,pc-table -fsanitize-address-use-after-return=never)
    # Clang needs these for the word sets, and for GCC 12's stable_sort.
    add_compile_options(-fconstexpr-steps=10000000 -Wno-deprecated-declarations)
endif()

if(WIN32)
    set(HEXWRIGHT_OTHER_SYSTEM unix)
    # Every thread gets the stack that it has on Debian, which the limits on nesting count on.
    add_link_options(-Wl,--stack,8388608)
else()
    set(HEXWRIGHT_OTHER_SYSTEM windows)
endif()

set(CMAKE_UNITY_BUILD ON)
# GCC takes the sources of such a unit for headers.
add_compile_options($<$<CXX_COMPILER_ID:GNU>:-Wno-subobject-linkage>)

# A tier is how much of Qt a library needs. The libraries of a tier share one precompiled header.
set(HEXWRIGHT_HEADERS_plain <algorithm> <array> <functional> <map> <memory> <optional> <set> <span> <string> <vector>)
set(HEXWRIGHT_HEADERS_core ${HEXWRIGHT_HEADERS_plain} <QCoreApplication> <QDir> <QStringList> <QTimer>)
set(HEXWRIGHT_HEADERS_gui ${HEXWRIGHT_HEADERS_core} <QImage> <QPainter> <QPainterPath>)
set(HEXWRIGHT_HEADERS_widgets ${HEXWRIGHT_HEADERS_gui} <QApplication> <QBoxLayout> <QComboBox> <QDialog> <QLabel>
    <QLineEdit> <QListWidget> <QMenu> <QMouseEvent> <QPushButton> <QToolButton> <QUndoStack>)

# With Ninja, AUTOMOC runs again only when a file that it has already seen changes, so it misses one that a glob adds.
function(hexwright_moc_again target)
    file(REMOVE ${CMAKE_CURRENT_BINARY_DIR}/${target}_autogen/timestamp)
endfunction()

# A static library of ROOMS, each of which may include only the rooms named before it. RoomsTest checks that.
function(hexwright_library name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "TIER" "ROOMS;LINK")
    hexwright_sources(sources ${arg_ROOMS})
    add_library(${name} STATIC ${sources})
    set_target_properties(${name} PROPERTIES UNITY_BUILD_MODE GROUP)
    target_link_libraries(${name} PUBLIC ${arg_LINK})
    hexwright_moc_again(${name})

    get_property(first GLOBAL PROPERTY HEXWRIGHT_FIRST_${arg_TIER})
    if(first)
        target_precompile_headers(${name} REUSE_FROM ${first})
    else()
        target_precompile_headers(${name} PRIVATE ${HEXWRIGHT_HEADERS_${arg_TIER}})
        set_property(GLOBAL PROPERTY HEXWRIGHT_FIRST_${arg_TIER} ${name})
    endif()

    cmake_path(GET CMAKE_CURRENT_SOURCE_DIR FILENAME part)
    list(TRANSFORM arg_ROOMS PREPEND ${part}/)
    set_property(GLOBAL APPEND PROPERTY HEXWRIGHT_ROOMS ${arg_ROOMS})
    set_property(GLOBAL APPEND PROPERTY HEXWRIGHT_ROOMS_${arg_TIER} ${arg_ROOMS})
endfunction()

# A folder is compiled as one unit, which cuts a clean build to a third and lets the engine's small functions inline.
# Names in anonymous namespaces must therefore differ within a folder.
# A source named *_unix.cpp or *_windows.cpp is for that system. The latter stands alone, for the macros of <windows.h>.
function(hexwright_sources result)
    set(all)
    foreach(folder IN LISTS ARGN)
        file(GLOB found CONFIGURE_DEPENDS ${folder}/*.cpp ${folder}/*.h)
        list(FILTER found EXCLUDE REGEX "_${HEXWRIGHT_OTHER_SYSTEM}[.]cpp$")
        set(alone ${found})
        list(FILTER alone INCLUDE REGEX "_windows[.]cpp$")
        set_source_files_properties(${alone} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
        string(REPLACE "/" "_" group ${folder})
        set_source_files_properties(${found} PROPERTIES UNITY_GROUP ${group})
        list(APPEND all ${found})
    endforeach()
    set(${result} ${all} PARENT_SCOPE)
endfunction()
