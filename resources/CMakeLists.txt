# Every file of these folders is compiled in under its own path, as in :/icons/search.svg.
add_library(meshwright_resources OBJECT)
target_link_libraries(meshwright_resources PUBLIC Qt6::Core)
set_target_properties(meshwright_resources PROPERTIES UNITY_BUILD OFF)
file(GLOB_RECURSE files CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *)
list(FILTER files INCLUDE REGEX "/")
qt_add_resources(meshwright_resources resources PREFIX / FILES ${files})
