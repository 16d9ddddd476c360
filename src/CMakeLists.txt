# Every C file under src/ is part of the library. The page builds the same list as WebAssembly.
file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.c)
set(NONET_LIBRARY_SOURCES ${sources} PARENT_SCOPE)

add_library(nonet_objects OBJECT ${sources})
target_include_directories(nonet_objects PRIVATE . ../include)
set_target_properties(nonet_objects PROPERTIES POSITION_INDEPENDENT_CODE ON C_VISIBILITY_PRESET hidden)

# Only the kernels get instruction-set flags; solve/dispatch.c picks one at run time.
include(CheckSymbolExists)
check_symbol_exists(__x86_64__ "" NONET_X86_64)
if(NONET_X86_64)
    set(avx2 -mavx2 -mbmi -mbmi2 -mpopcnt)
    set_source_files_properties(solve/kernels/avx2.c solve/general/lanes/avx2.c collection/canon/avx2.c
        logic/board/scans/avx2.c PROPERTIES
        COMPILE_OPTIONS "${avx2}")
    set_source_files_properties(solve/kernels/avx512.c solve/kernels/wide.c PROPERTIES
        COMPILE_OPTIONS "${avx2};-mavx512f;-mavx512vl;-mavx512bw")
endif()

# The general board's sets of cells are wide vectors. GCC notes that it passes those otherwise than
# it did before version 4.6, and at -O3 it would unroll every operation on them.
file(GLOB general_logic logic/board/general.c logic/clues/*.c logic/general/*.c)
set_source_files_properties(${general_logic} PROPERTIES
    COMPILE_OPTIONS "-Wno-psabi;$<$<CONFIG:Release>:-O2>")

file(GLOB guided_logic logic/guided/*.c)
set_source_files_properties(${guided_logic} PROPERTIES COMPILE_OPTIONS -Wno-psabi)

add_library(nonet_static STATIC $<TARGET_OBJECTS:nonet_objects>)
add_library(nonet_shared SHARED $<TARGET_OBJECTS:nonet_objects>)
add_library(Nonet::nonet ALIAS nonet_static)
add_library(Nonet::shared ALIAS nonet_shared)
set_target_properties(nonet_static PROPERTIES EXPORT_NAME nonet)
set_target_properties(nonet_shared PROPERTIES
    EXPORT_NAME shared VERSION ${PROJECT_VERSION} SOVERSION ${PROJECT_VERSION_MAJOR})
foreach(library nonet_static nonet_shared)
    set_target_properties(${library} PROPERTIES
        OUTPUT_NAME nonet
        ARCHIVE_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}
        LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
    target_include_directories(${library} INTERFACE
        $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>
        $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
endforeach()
if(WIN32)
    include(../cmake/WindowsLibrary.cmake)
endif()
