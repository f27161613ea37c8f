find_package(ZLIB REQUIRED)
target_link_libraries(meshwright_model PRIVATE ZLIB::ZLIB)
