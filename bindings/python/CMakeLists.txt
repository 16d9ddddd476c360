# The Python package, laid out for import in python/ of the build folder. backend.py makes the wheel.
set(package ${PROJECT_BINARY_DIR}/python/nonet)

file(GLOB sources CONFIGURE_DEPENDS native/*.c)
add_library(nonet_python MODULE ${sources})
target_link_libraries(nonet_python PRIVATE Nonet::nonet)
target_compile_definitions(nonet_python PRIVATE _POSIX_C_SOURCE=200809L)
# One name on every system, and none that Python would take for an extension module.
set_target_properties(nonet_python PROPERTIES
    PREFIX "" OUTPUT_NAME native SUFFIX .lib LIBRARY_OUTPUT_DIRECTORY ${package}$<0:>)

file(GLOB modules CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR}/nonet nonet/*.py)
foreach(module ${modules})
    configure_file(nonet/${module} ${package}/${module} COPYONLY)
endforeach()
