# nonet-picture, the companion that decodes a picture for any command.
find_package(PkgConfig QUIET)
if(PKG_CONFIG_FOUND AND NOT CMAKE_CROSSCOMPILING)
    pkg_check_modules(DECODING QUIET IMPORTED_TARGET gdk-pixbuf-2.0>=2.32 libexif)
endif()
if(NOT DECODING_FOUND)
    message(STATUS "Skipping nonet-picture: it needs pkgconf libgdk-pixbuf-2.0-dev libexif-dev")
    return()
endif()

add_executable(nonet-picture picture/main.c picture/container.c)
target_link_libraries(nonet-picture PRIVATE cli_support PkgConfig::DECODING)
set_target_properties(nonet-picture PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
add_dependencies(nonet nonet-picture)
