# `cpack` in the build folder makes a .deb of everything that is installed.
set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME nonet)
set(CPACK_PACKAGE_CONTACT "The Nonet authors" CACHE STRING "The maintainer that the .deb names")
if(NOT CPACK_PACKAGE_CONTACT MATCHES "@")
    string(APPEND CPACK_PACKAGE_CONTACT " <nobody@nonet.invalid>") # Debian requires an address
endif()
set(CPACK_PACKAGE_DESCRIPTION
"Solves, checks, rates, explains, generates and prints Sudoku, classic or of
other sizes and rules. Holds the nonet command, a page that works offline,
and the C library.")
set(CPACK_STRIP_FILES ON)
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
    OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
set(CPACK_PRE_BUILD_SCRIPTS ${CMAKE_CURRENT_LIST_DIR}/DebianLayout.cmake)

set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION math) # in "games", the command would have to be in /usr/games
set(CPACK_DEBIAN_PACKAGE_CONTROL_EXTRA ${PROJECT_SOURCE_DIR}/packaging/triggers)
set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS ON)
set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS_POLICY ">=")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "xdg-utils, python3, python3-openpyxl, python3-odf")
# dpkg-shlibdeps finds the libraries in the binaries, but knows nothing of fonts.
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
if(TARGET nonet-print)
    set(CPACK_DEBIAN_PACKAGE_DEPENDS "fonts-inter | fonts-dejavu-core")
    string(APPEND CPACK_DEBIAN_PACKAGE_RECOMMENDS
        ", fonts-noto-core, fonts-wqy-microhei | fonts-noto-cjk")
endif()
if(TARGET nonet-pdf)
    string(APPEND CPACK_DEBIAN_PACKAGE_RECOMMENDS ", fonts-urw-base35")
endif()
if(TARGET nonet-picture)
    string(APPEND CPACK_DEBIAN_PACKAGE_RECOMMENDS ", webp-pixbuf-loader, heif-gdk-pixbuf")
endif()
set(CPACK_DEBIAN_PACKAGE_CONTROL_STRICT_PERMISSION ON)

include(CPack)
