find_package(Threads REQUIRED)

file(GLOB shared_sources CONFIGURE_DEPENDS shared/*.c)
add_library(cli_shared STATIC ${shared_sources})
target_include_directories(cli_shared PUBLIC .)
target_compile_definitions(cli_shared PUBLIC _GNU_SOURCE _FILE_OFFSET_BITS=64)
target_link_libraries(cli_shared PUBLIC Nonet::nonet Threads::Threads)

file(GLOB command_sources CONFIGURE_DEPENDS *.c commands/*.c)
add_executable(nonet ${command_sources})
target_link_libraries(nonet PRIVATE cli_shared)
set_target_properties(nonet PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

include(Terminal.cmake)
include(Picture.cmake)
