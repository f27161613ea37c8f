cmake_minimum_required(VERSION 3.22)
project(Meshwright VERSION 0.1.0 LANGUAGES C CXX
        DESCRIPTION "Edit, check and publish the data contracts of a data mesh")

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${CMAKE_BINARY_DIR}/bin)

option(MESHWRIGHT_TESTS "Build the tests and benchmarks" ON)
option(MESHWRIGHT_FUZZ "Build the libFuzzer targets (needs Clang)" OFF)
set(MESHWRIGHT_SANITIZE "" CACHE STRING "Sanitizers, as -fsanitize takes them")

find_package(Qt6 6.4 REQUIRED COMPONENTS Core Network Sql Widgets Charts Svg Test)
find_package(yaml-cpp REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(CLI11 REQUIRED)
find_package(Threads REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(LIBGIT2 REQUIRED IMPORTED_TARGET libgit2)
pkg_check_modules(GRAPHVIZ REQUIRED IMPORTED_TARGET libcgraph libgvc)

include(cmake/Targets.cmake)

add_subdirectory(resources)
add_subdirectory(model)
add_subdirectory(widgets)
add_subdirectory(app)
if(MESHWRIGHT_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
