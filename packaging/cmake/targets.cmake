# How every target of the project is built.

add_compile_options(-Wall -Wextra -Wpedantic -Wno-missing-field-initializers)
add_compile_definitions(QT_NO_FOREACH QT_DISABLE_DEPRECATED_BEFORE=0x060400)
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
    add_compile_options(-fsanitize=fuzzer-no-link)
endif()

set(CMAKE_UNITY_BUILD ON)
# GCC takes the sources of such a unit for headers.
add_compile_options($<$<CXX_COMPILER_ID:GNU>:-Wno-subobject-linkage>)

set(HEXWRIGHT_STANDARD_HEADERS
    <algorithm> <array> <functional> <map> <memory> <optional> <set> <span> <string> <vector>)

# A static library of all the sources in FOLDERS, with one precompiled header.
function(hexwright_library name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "FOLDERS;LINK;PRECOMPILE")
    hexwright_sources(sources ${arg_FOLDERS})
    add_library(${name} STATIC ${sources})
    set_target_properties(${name} PROPERTIES UNITY_BUILD_MODE GROUP)
    target_link_libraries(${name} PUBLIC ${arg_LINK})
    target_precompile_headers(${name} PRIVATE ${HEXWRIGHT_STANDARD_HEADERS} ${arg_PRECOMPILE})
endfunction()

# A folder is compiled as one unit, which cuts a clean build to a third and lets the engine's small functions inline.
# Names in anonymous namespaces must therefore differ within a folder.
function(hexwright_sources result)
    set(patterns)
    foreach(folder IN LISTS ARGN)
        list(APPEND patterns ${folder}/*.cpp ${folder}/*.h)
    endforeach()
    file(GLOB_RECURSE found CONFIGURE_DEPENDS ${patterns})
    foreach(source IN LISTS found)
        cmake_path(GET source PARENT_PATH folder)
        cmake_path(GET folder FILENAME group)
        set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${group})
    endforeach()
    set(${result} ${found} PARENT_SCOPE)
endfunction()
