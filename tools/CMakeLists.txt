# tools/train-digits compiles the trainer itself. This target is not built by default: it tells
# linters and editors how.
find_package(PkgConfig QUIET)
if(PkgConfig_FOUND)
    pkg_check_modules(FREETYPE QUIET IMPORTED_TARGET freetype2)
endif()
if(FREETYPE_FOUND)
    file(GLOB sources CONFIGURE_DEPENDS digits/*.c)
    add_executable(train-digits EXCLUDE_FROM_ALL ${sources})
    target_include_directories(train-digits PRIVATE ../src)
    target_link_libraries(train-digits PRIVATE Nonet::nonet PkgConfig::FREETYPE m)
endif()
