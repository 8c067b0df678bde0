cmake_minimum_required(VERSION 3.25)
project(hexwright VERSION 0.1.0 LANGUAGES CXX)

option(HEXWRIGHT_TESTS "Build the tests and benchmarks" OFF)
option(HEXWRIGHT_WERROR "Treat compiler warnings as errors" OFF)
option(HEXWRIGHT_SANITIZE "Build with the address and undefined-behaviour sanitizers" OFF)

if(NOT CMAKE_BUILD_TYPE)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
string(REPLACE "-O3" "-O2" CMAKE_CXX_FLAGS_RELEASE "${CMAKE_CXX_FLAGS_RELEASE}")

include(GNUInstallDirs)
find_package(Qt6 6.4 REQUIRED COMPONENTS Core Gui Widgets Svg PrintSupport Concurrent LinguistTools)
find_package(yaml-cpp REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(LIBYAML REQUIRED IMPORTED_TARGET yaml-0.1)
pkg_check_modules(LIBZIP REQUIRED IMPORTED_TARGET libzip)

include(packaging/cmake/targets.cmake)

add_subdirectory(engine)
add_subdirectory(editor)
add_subdirectory(app)
add_subdirectory(packaging)

if(HEXWRIGHT_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
