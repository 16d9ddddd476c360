# A toolchain file, since CMake takes one from the environment and so from a test.
set(CMAKE_C_FLAGS_RELEASE "-O0 -DNDEBUG" CACHE STRING "")
