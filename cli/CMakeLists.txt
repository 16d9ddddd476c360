find_package(Threads REQUIRED)

# Each folder includes only those before it. The commands come last.
file(GLOB support_sources CONFIGURE_DEPENDS system/*.c output/*.c input/*.c options/*.c pipeline/*.c)
add_library(cli_support STATIC ${support_sources})
target_include_directories(cli_support PUBLIC .)
target_compile_definitions(cli_support PUBLIC _GNU_SOURCE _FILE_OFFSET_BITS=64)
target_link_libraries(cli_support PUBLIC Nonet::nonet Threads::Threads)

file(GLOB command_sources CONFIGURE_DEPENDS *.c commands/*.c)
add_executable(nonet ${command_sources})
target_link_libraries(nonet PRIVATE cli_support)
set_target_properties(nonet PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

include(Terminal.cmake)
include(Decoders.cmake)
