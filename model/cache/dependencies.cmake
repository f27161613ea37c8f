find_package(ZLIB REQUIRED)
pkg_check_modules(ZSTD REQUIRED IMPORTED_TARGET libzstd)
target_link_libraries(meshwright_model PRIVATE ZLIB::ZLIB PkgConfig::ZSTD)

# Two builds of one version may work out other results, so a cache belongs to the very sources.
file(GLOB_RECURSE digested CONFIGURE_DEPENDS
     ${PROJECT_SOURCE_DIR}/model/*.cpp ${PROJECT_SOURCE_DIR}/model/*.h ${PROJECT_SOURCE_DIR}/translations/*.ts)
set(digest_source ${CMAKE_CURRENT_BINARY_DIR}/source_digest.cpp)
add_custom_command(OUTPUT ${digest_source}
    COMMAND ${CMAKE_COMMAND} -DROOT=${PROJECT_SOURCE_DIR} -DOUTPUT=${digest_source}
            "-DBUILT_WITH=${CMAKE_CXX_COMPILER_ID} ${CMAKE_CXX_COMPILER_VERSION} ${yaml-cpp_VERSION}"
            -P ${PROJECT_SOURCE_DIR}/cmake/SourceDigest.cmake
    DEPENDS ${digested} ${PROJECT_SOURCE_DIR}/cmake/SourceDigest.cmake
    VERBATIM)
target_sources(meshwright_model PRIVATE ${digest_source})
set_source_files_properties(${digest_source} PROPERTIES
    SKIP_AUTOMOC ON SKIP_PRECOMPILE_HEADERS ON SKIP_UNITY_BUILD_INCLUSION ON)
