# What `cmake --install` puts where.
set(companion_folder ${CMAKE_INSTALL_LIBEXECDIR}/nonet)
set(page_folder ${CMAKE_INSTALL_DATADIR}/nonet)
set(doc_folder ${CMAKE_INSTALL_DATAROOTDIR}/doc/nonet)
set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/nonet)
set(pkgconfig_folder ${CMAKE_INSTALL_LIBDIR}/pkgconfig)

# Installed files find each other by relative paths, so the prefix can be chosen late or moved.
function(way_between result from to)
    cmake_path(ABSOLUTE_PATH from BASE_DIRECTORY ${CMAKE_INSTALL_PREFIX})
    cmake_path(ABSOLUTE_PATH to BASE_DIRECTORY ${CMAKE_INSTALL_PREFIX})
    cmake_path(RELATIVE_PATH to BASE_DIRECTORY ${from} OUTPUT_VARIABLE way)
    set(${result} ${way} PARENT_SCOPE)
endfunction()

if(NONET_PROGRAMS)
    way_between(to_companions ${CMAKE_INSTALL_BINDIR} ${companion_folder})
    way_between(to_page ${CMAKE_INSTALL_BINDIR} ${page_folder})
    set_property(SOURCE cli/system/installed.c TARGET_DIRECTORY cli_support
        PROPERTY COMPILE_DEFINITIONS NONET_BINDIR="${CMAKE_INSTALL_FULL_BINDIR}"
        NONET_TO_COMPANIONS="${to_companions}" NONET_TO_PAGE="${to_page}")
endif()
if(NOT NONET_INSTALL)
    return()
endif()

# ---- The library ----------------------------------------------------------------------------

install(TARGETS nonet_static nonet_shared EXPORT nonet)
install(DIRECTORY include/ TYPE INCLUDE)

include(CMakePackageConfigHelpers)
# The documented calls of every release still compile, so a project may ask for an earlier one.
write_basic_package_version_file(parts/nonet-config-version.cmake COMPATIBILITY AnyNewerVersion)
install(EXPORT nonet NAMESPACE Nonet:: FILE nonet-targets.cmake DESTINATION ${package_folder})
install(FILES packaging/nonet-config.cmake ${PROJECT_BINARY_DIR}/parts/nonet-config-version.cmake
    DESTINATION ${package_folder})

way_between(pkgconfig_to_prefix ${pkgconfig_folder} ${CMAKE_INSTALL_PREFIX})
way_between(prefix_to_libdir ${CMAKE_INSTALL_PREFIX} ${CMAKE_INSTALL_LIBDIR})
way_between(prefix_to_includedir ${CMAKE_INSTALL_PREFIX} ${CMAKE_INSTALL_INCLUDEDIR})
configure_file(packaging/nonet.pc.in parts/nonet.pc @ONLY)
install(FILES ${PROJECT_BINARY_DIR}/parts/nonet.pc DESTINATION ${pkgconfig_folder})

install(FILES LICENSE DESTINATION ${doc_folder})

# ---- The programs ---------------------------------------------------------------------------

if(NOT NONET_PROGRAMS)
    return()
endif()
install(TARGETS nonet)
foreach(companion nonet-gzip nonet-pdf nonet-picture nonet-print nonet-watch)
    if(TARGET ${companion})
        install(TARGETS ${companion} DESTINATION ${companion_folder})
    endif()
endforeach()
install(PROGRAMS ${PROJECT_BINARY_DIR}/nonet-workbook DESTINATION ${companion_folder})
if(TARGET page)
    install(FILES ${PROJECT_BINARY_DIR}/nonet.html DESTINATION ${page_folder})
    install(DIRECTORY ${PROJECT_BINARY_DIR}/site DESTINATION ${page_folder})
endif()
install(FILES README.md CHANGELOG.md DESTINATION ${doc_folder})
install(DIRECTORY docs examples DESTINATION ${doc_folder} USE_SOURCE_PERMISSIONS
    PATTERN __pycache__ EXCLUDE)
add_subdirectory(packaging parts/packaging)

if(PROJECT_IS_TOP_LEVEL)
    include(cmake/Package.cmake)
endif()
