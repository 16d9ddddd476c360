set(companion_folder ${CMAKE_INSTALL_LIBEXECDIR}/nonet)
set(page_folder ${CMAKE_INSTALL_DATADIR}/nonet)

# The way from one install folder to another, so that the prefix can be chosen late or moved.
function(way_between result from to)
    cmake_path(ABSOLUTE_PATH from BASE_DIRECTORY ${CMAKE_INSTALL_PREFIX})
    cmake_path(ABSOLUTE_PATH to BASE_DIRECTORY ${CMAKE_INSTALL_PREFIX})
    file(RELATIVE_PATH way ${from} ${to})
    set(${result} ${way} PARENT_SCOPE)
endfunction()

if(NONET_PROGRAMS)
    way_between(to_companions ${CMAKE_INSTALL_BINDIR} ${companion_folder})
    way_between(to_page ${CMAKE_INSTALL_BINDIR} ${page_folder})
    set_property(SOURCE cli/shared/installed.c TARGET_DIRECTORY cli_shared
        PROPERTY COMPILE_DEFINITIONS NONET_BINDIR="${CMAKE_INSTALL_FULL_BINDIR}"
        NONET_TO_COMPANIONS="${to_companions}" NONET_TO_PAGE="${to_page}")
endif()
