# Runs the same x86-64 binaries again on emulated CPUs. Nehalem has no AVX, so it traps a stray
# instruction outside the kernels; on Haswell the AVX2 kernel is the best there is.
find_program(QEMU_X86_64 qemu-x86_64)
if(NOT QEMU_X86_64 OR NONET_SANITIZE OR NOT CMAKE_SYSTEM_PROCESSOR STREQUAL "x86_64")
    return()
endif()

get_property(tests DIRECTORY tests PROPERTY TESTS)
list(FILTER tests INCLUDE REGEX "^unit/")
foreach(cpu Nehalem Haswell)
    # check=off silences a warning for each system feature that QEMU lacks.
    set(emulator ${QEMU_X86_64} -cpu ${cpu},check=off)
    foreach(test ${tests})
        cmake_path(GET test FILENAME name)
        # Only the tests that reach a kernel can tell the two CPUs apart.
        if(cpu STREQUAL "Nehalem" OR name MATCHES "solve|batch|count|generate")
            add_test(NAME x86/${cpu}/${name} COMMAND ${emulator} $<TARGET_FILE:test_${name}>)
        endif()
    endforeach()
    if(TARGET nonet)
        add_test(NAME x86/${cpu}/same-answers COMMAND
            ${NODE} ${PROJECT_SOURCE_DIR}/tests/cpus/same-answers.mjs ${emulator} $<TARGET_FILE:nonet>)
        set_tests_properties(x86/${cpu}/same-answers PROPERTIES
            ENVIRONMENT NONET_BUILD=${PROJECT_BINARY_DIR})
    endif()
endforeach()
