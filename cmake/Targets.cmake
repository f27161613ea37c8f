# What every target shares: warnings, the compiler cache, the linker and the way sources are found.

find_program(CCACHE ccache)
if(CCACHE)
    set(CMAKE_CXX_COMPILER_LAUNCHER ${CMAKE_COMMAND} -E env CCACHE_BASEDIR=${PROJECT_SOURCE_DIR} CCACHE_NOHASHDIR=1
        CCACHE_SLOPPINESS=pch_defines,time_macros,include_file_mtime,include_file_ctime ${CCACHE})
endif()
find_program(MOLD mold)
if(MOLD AND CMAKE_SYSTEM_NAME STREQUAL "Linux")
    add_link_options(-fuse-ld=mold)
endif()

if(MSVC)
    add_compile_options(/W4 /utf-8 /bigobj)
else()
    add_compile_options(-Wall -Wextra -Werror -Wno-missing-field-initializers)
endif()
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
    # GCC's optimiser raises these inside the standard library and Qt on correct code.
    add_compile_options(-Wno-maybe-uninitialized -Wno-restrict -Wno-array-bounds -Wno-stringop-overflow
                        -Wno-stringop-overread -Wno-free-nonheap-object)
    if(CMAKE_CXX_COMPILER_VERSION VERSION_GREATER_EQUAL 13)
        # Raised for every function that takes a temporary and returns a reference to something else.
        add_compile_options(-Wno-dangling-reference)
    endif()
    # A newer Qt deprecates calls that the oldest supported one still needs.
    add_compile_options(-Wno-error=deprecated-declarations)
elseif(CMAKE_CXX_COMPILER_ID MATCHES "Clang")
    # Clang reports libstdc++ 12's own std::stable_sort as using a deprecated function.
    add_compile_options("SHELL:-Xclang -fno-pch-timestamp" -Wno-deprecated-declarations)
endif()
if(MESHWRIGHT_SANITIZE)
    add_compile_options(-fsanitize=${MESHWRIGHT_SANITIZE} -fno-sanitize-recover=all -fno-omit-frame-pointer)
    add_link_options(-fsanitize=${MESHWRIGHT_SANITIZE})
endif()

# Adds every source under the given folders. A unity build compiles each folder as one unit, which is what keeps a
# build from nothing short. Debug builds also precompile the PRECOMPILE header, which keeps a rebuild short.
function(meshwright_sources target)
    cmake_parse_arguments(ARG "" "PRECOMPILE" "FOLDERS" ${ARGN})
    foreach(folder IN LISTS ARG_FOLDERS)
        file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp ${folder}/*.h)
        target_sources(${target} PRIVATE ${sources})
        foreach(source IN LISTS sources)
            file(RELATIVE_PATH relative ${PROJECT_SOURCE_DIR} ${source})
            get_filename_component(group ${relative} DIRECTORY)
            string(REPLACE "/" "_" group ${group})
            set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${group})
        endforeach()
    endforeach()
    set_target_properties(${target} PROPERTIES UNITY_BUILD_MODE GROUP)
    if(ARG_PRECOMPILE AND CMAKE_BUILD_TYPE STREQUAL "Debug")
        target_precompile_headers(${target} PRIVATE ${PROJECT_SOURCE_DIR}/cmake/${ARG_PRECOMPILE})
    endif()
endfunction()
