# What the library's targets need on Windows.

# The DLL exports the header's functions by a list. dllexport would be in the static library too,
# which has the same objects, and so in every program that links it.
file(GLOB_RECURSE headers ${PROJECT_SOURCE_DIR}/include/*.h)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${headers})
set(exports)
foreach(header ${headers})
    file(READ ${header} text)
    string(REGEX MATCHALL "\nNONET_API[^(]+" declarations "${text}")
    list(TRANSFORM declarations REPLACE ".*[ *\n](nonet_[a-z0-9_]+)$" "\\1")
    list(APPEND exports ${declarations})
endforeach()
list(JOIN exports "\n" exports)
file(CONFIGURE OUTPUT nonet.def CONTENT "EXPORTS\n${exports}\n")
target_sources(nonet_shared PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/nonet.def)
set_target_properties(nonet_shared PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
target_link_options(nonet_shared PRIVATE -static-libgcc)

# GCC aligns the stack to only 16 bytes here, yet may store wider vectors on it as if aligned.
if(NONET_X86_64 AND CMAKE_C_COMPILER_ID STREQUAL "GNU")
    target_compile_options(nonet_objects PRIVATE -Wa,-muse-unaligned-vector-move)
endif()
