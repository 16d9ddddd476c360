# The companions that decode a picture, a PDF, a workbook or gzip for any command.
configure_file(decoders/workbook.py ${PROJECT_BINARY_DIR}/nonet-workbook COPYONLY)

add_library(companion STATIC EXCLUDE_FROM_ALL decoders/companion.c)
target_link_libraries(companion PUBLIC cli_support)

# Builds nonet-NAME from decoders/NAME.c and any further sources, if its library is there.
function(add_decoder name library packages)
    if(CMAKE_CROSSCOMPILING OR NOT TARGET ${library})
        message(STATUS "Skipping nonet-${name}: it needs ${packages}")
        return()
    endif()
    add_executable(nonet-${name} decoders/${name}.c ${ARGN})
    target_link_libraries(nonet-${name} PRIVATE companion ${library} m)
    if(NONET_SANITIZE)
        target_compile_definitions(nonet-${name} PRIVATE SANITIZED)
    endif()
    set_target_properties(nonet-${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
    add_dependencies(nonet nonet-${name})
endfunction()

find_package(ZLIB QUIET)
find_package(PkgConfig QUIET)
if(PKG_CONFIG_FOUND AND NOT CMAKE_CROSSCOMPILING)
    pkg_check_modules(PIXBUF QUIET IMPORTED_TARGET gdk-pixbuf-2.0>=2.32 libexif)
    pkg_check_modules(POPPLER QUIET IMPORTED_TARGET poppler-glib>=0.82)
endif()
add_decoder(gzip ZLIB::ZLIB zlib1g-dev)
add_decoder(pdf PkgConfig::POPPLER "pkgconf libpoppler-glib-dev")
add_decoder(picture PkgConfig::PIXBUF "pkgconf libgdk-pixbuf-2.0-dev libexif-dev"
    decoders/container.c)
