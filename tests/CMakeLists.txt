find_package(Catch2 REQUIRED)
find_package(benchmark REQUIRED)
find_library(RAPIDCHECK rapidcheck REQUIRED)

add_library(test_support STATIC)
meshwright_sources(test_support FOLDERS support)
pkg_check_modules(RDKAFKA REQUIRED IMPORTED_TARGET rdkafka)
target_link_libraries(test_support PUBLIC meshwright_model PkgConfig::RDKAFKA)
target_compile_definitions(test_support PRIVATE
    SOURCE_DIR="${PROJECT_SOURCE_DIR}" PROGRAM_DIR="${CMAKE_RUNTIME_OUTPUT_DIRECTORY}")

add_library(test_runner STATIC runner/runner.cpp)
target_link_libraries(test_runner PUBLIC test_support Catch2::Catch2 ${RAPIDCHECK})

add_executable(model-tests runner/model_main.cpp)
meshwright_sources(model-tests FOLDERS model cli PRECOMPILE precompiled_core.h)
target_link_libraries(model-tests PRIVATE test_runner meshwright_resources)

add_executable(window-tests runner/window_main.cpp)
meshwright_sources(window-tests FOLDERS widgets end_to_end pictures PRECOMPILE precompiled_widgets.h)
target_link_libraries(window-tests PRIVATE test_runner meshwright_widgets meshwright_resources Qt6::Test)

add_executable(meshwright-bench EXCLUDE_FROM_ALL runner/bench_main.cpp)
meshwright_sources(meshwright-bench FOLDERS bench)
target_link_libraries(meshwright-bench PRIVATE test_support meshwright_widgets meshwright_resources Qt6::Test
                      benchmark::benchmark)

if(NOT MSVC)
    foreach(target test_runner model-tests window-tests)
        target_compile_options(${target} PRIVATE -O0)
    endforeach()
endif()
add_test(NAME model COMMAND model-tests)
add_test(NAME window COMMAND window-tests)

if(MESHWRIGHT_FUZZ)
    # What is fuzzed is compiled once more, with the coverage counters that guide the fuzzer.
    set(model ${PROJECT_SOURCE_DIR}/model)
    add_executable(yaml-fuzzer EXCLUDE_FROM_ALL fuzz/yaml_fuzzer.cpp support/random_edits.cpp)
    meshwright_sources(yaml-fuzzer FOLDERS ${model}/yaml)
    add_executable(code-fuzzer EXCLUDE_FROM_ALL fuzz/code_fuzzer.cpp)
    meshwright_sources(code-fuzzer FOLDERS ${model}/yaml ${model}/sql ${model}/code)
    foreach(fuzzer yaml-fuzzer code-fuzzer)
        target_compile_options(${fuzzer} PRIVATE -fsanitize=fuzzer -O1)
        target_link_options(${fuzzer} PRIVATE -fsanitize=fuzzer)
        target_link_libraries(${fuzzer} PRIVATE meshwright_model
                              $<IF:$<TARGET_EXISTS:yaml-cpp::yaml-cpp>,yaml-cpp::yaml-cpp,yaml-cpp>)
    endforeach()
endif()
