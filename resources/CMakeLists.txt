# Every file of these folders is compiled in under its own path, as in :/icons/search.svg.
add_library(meshwright_resources OBJECT)
target_link_libraries(meshwright_resources PUBLIC Qt6::Core)
set_target_properties(meshwright_resources PROPERTIES UNITY_BUILD OFF)
file(GLOB_RECURSE files CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *)
list(FILTER files INCLUDE REGEX "/")
qt_add_resources(meshwright_resources resources PREFIX / FILES ${files})

# The compiled translations join them, as :/translations/meshwright_de.qm.
find_package(Qt6 REQUIRED COMPONENTS LinguistTools)
file(GLOB translations CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/translations/*.ts)
qt_add_translation(compiled ${translations} OPTIONS -silent)
qt_add_resources(meshwright_resources translations PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${compiled})

# So does the manual, as :/docs/editor.md.
file(GLOB_RECURSE manual CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/docs/*)
qt_add_resources(meshwright_resources manual PREFIX / BASE ${PROJECT_SOURCE_DIR} FILES ${manual})
