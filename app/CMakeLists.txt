add_executable(meshwright)
meshwright_sources(meshwright FOLDERS cli PRECOMPILE precompiled_core.h)
target_link_libraries(meshwright PRIVATE meshwright_model meshwright_resources CLI11::CLI11)
if(NOT MSVC)
    target_compile_options(meshwright PRIVATE $<$<CONFIG:Release>:-O1>)
endif()

add_executable(meshwright-gui WIN32 MACOSX_BUNDLE gui/main.cpp)
target_link_libraries(meshwright-gui PRIVATE meshwright_widgets meshwright_resources)

# Each further folder is a helper program that runs as a child process.
file(GLOB helpers CONFIGURE_DEPENDS */CMakeLists.txt)
foreach(helper IN LISTS helpers)
    get_filename_component(folder ${helper} DIRECTORY)
    add_subdirectory(${folder})
endforeach()

# Everything that is installed.
set(programs meshwright meshwright-gui)
get_property(folders DIRECTORY PROPERTY SUBDIRECTORIES)
foreach(folder IN LISTS folders)
    get_property(targets DIRECTORY ${folder} PROPERTY BUILDSYSTEM_TARGETS)
    list(APPEND programs ${targets})
endforeach()
add_custom_target(programs DEPENDS ${programs})
set(MESHWRIGHT_PROGRAMS ${programs} PARENT_SCOPE)
