add_library(meshwright_widgets STATIC)
meshwright_sources(meshwright_widgets FOLDERS . PRECOMPILE precompiled_widgets.h)
set_target_properties(meshwright_widgets PROPERTIES AUTOMOC ON)
target_link_libraries(meshwright_widgets PUBLIC meshwright_model Qt6::Widgets Qt6::Charts Qt6::Svg)
if(NOT MSVC)
    # Widgets spend their time inside Qt; optimising their own code harder only lengthens the build.
    target_compile_options(meshwright_widgets PRIVATE $<$<CONFIG:Release>:-O1>)
endif()

# For the desktop's notifications. Before Qt 6.5, also only the desktop portal tells whether the system is dark.
find_package(Qt6 QUIET COMPONENTS DBus)
if(TARGET Qt6::DBus)
    target_link_libraries(meshwright_widgets PRIVATE Qt6::DBus)
endif()
