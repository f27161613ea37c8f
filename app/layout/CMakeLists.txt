add_executable(meshwright-layout main.cpp)
target_link_libraries(meshwright-layout PRIVATE PkgConfig::GRAPHVIZ)
add_dependencies(meshwright meshwright-layout)
add_dependencies(meshwright-gui meshwright-layout)
