add_library(meshwright_model STATIC)
meshwright_sources(meshwright_model FOLDERS . PRECOMPILE precompiled_core.h)
set_target_properties(meshwright_model PROPERTIES AUTOMOC ON)
target_include_directories(meshwright_model PUBLIC ${PROJECT_SOURCE_DIR})
target_compile_definitions(meshwright_model PUBLIC MESHWRIGHT_VERSION="${PROJECT_VERSION}")
target_link_libraries(meshwright_model
    PUBLIC Qt6::Core Qt6::Network Qt6::Sql nlohmann_json::nlohmann_json Threads::Threads
    PRIVATE $<IF:$<TARGET_EXISTS:yaml-cpp::yaml-cpp>,yaml-cpp::yaml-cpp,yaml-cpp> PkgConfig::LIBGIT2)

# A folder that needs a library of its own says so beside its sources.
file(GLOB extras CONFIGURE_DEPENDS */dependencies.cmake)
foreach(extra IN LISTS extras)
    include(${extra})
endforeach()
