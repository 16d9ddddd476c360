find_library(CMOCKA_LIBRARY cmocka REQUIRED)

file(GLOB support_sources CONFIGURE_DEPENDS support/*.c)
add_library(test_support STATIC ${support_sources})
target_include_directories(test_support PUBLIC . ../src)
target_link_libraries(test_support PUBLIC Nonet::nonet ${CMOCKA_LIBRARY})

# The library: a cmocka program for each file in unit/.
find_package(Threads REQUIRED)
file(GLOB unit_tests CONFIGURE_DEPENDS unit/*.c)
foreach(source ${unit_tests})
    cmake_path(GET source STEM name)
    add_executable(test_${name} ${source})
    target_link_libraries(test_${name} test_support Threads::Threads)
    add_test(NAME unit/${name} COMMAND test_${name})
endforeach()

# Optimising 64-byte vectors for a CPU that has none takes minutes.
set_source_files_properties(unit/wide.c PROPERTIES COMPILE_OPTIONS "-O0;-Wno-psabi")

# The programs, as users run them: a node:test script for each file in these folders.
find_program(NODE node)
file(GLOB scripts CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} */*.test.mjs)
foreach(script ${scripts})
    string(REPLACE ".test.mjs" "" name ${script})
    add_test(NAME ${name} COMMAND ${NODE} ${CMAKE_CURRENT_SOURCE_DIR}/${script})
    set_tests_properties(${name} PROPERTIES ENVIRONMENT NONET_BUILD=${PROJECT_BINARY_DIR})
endforeach()

# The long tests start first, so that no core stands idle at the end.
get_property(slow DIRECTORY PROPERTY TESTS)
list(FILTER slow INCLUDE REGEX "^(docs|install|packages|web)/")
set_property(TEST ${slow} PROPERTY COST 100)

include(fuzz/Fuzz.cmake)
