# The reader's fuzz target, built when clang builds with AddressSanitizer. It compiles the reader
# again, with the coverage counters that libFuzzer steers by.
if(CMAKE_C_COMPILER_ID STREQUAL "Clang" AND NONET_SANITIZE MATCHES "address")
    file(GLOB_RECURSE reader_sources CONFIGURE_DEPENDS
        ../src/text/*.c ../src/grid/*.c ../src/base/*.c)
    add_executable(fuzz_reader fuzz/reader.c ${reader_sources})
    target_include_directories(fuzz_reader PRIVATE ../src ../include)
    target_compile_options(fuzz_reader PRIVATE -fsanitize=fuzzer)
    target_link_options(fuzz_reader PRIVATE -fsanitize=fuzzer)
    # The reader asks the solver to settle a doubt, and the fuzzer need not explore that.
    target_link_libraries(fuzz_reader PRIVATE Nonet::nonet)

    # The seeds are what the property tests write.
    set(corpus ${CMAKE_CURRENT_BINARY_DIR}/corpus)
    file(MAKE_DIRECTORY ${corpus})
    add_test(NAME fuzz/seeds COMMAND test_forms ${corpus})
    add_test(NAME fuzz/variant-seeds COMMAND test_written ${corpus})
    add_test(NAME fuzz/reader COMMAND fuzz_reader -seed=1 -max_total_time=15 -max_len=4096
        -timeout=10 -dict=${CMAKE_CURRENT_LIST_DIR}/reader.dict ${corpus})
    set_tests_properties(fuzz/seeds fuzz/variant-seeds PROPERTIES FIXTURES_SETUP corpus)
    set_tests_properties(fuzz/reader PROPERTIES FIXTURES_REQUIRED corpus)

    # The scanner's. Counters in its loops over pixels would only slow it down.
    file(GLOB scan_sources CONFIGURE_DEPENDS ../src/scan/*.c)
    list(FILTER scan_sources EXCLUDE REGEX "/(image|lines|network|patch|regions)\\.c$")
    add_executable(fuzz_scan fuzz/scan.c ${scan_sources})
    target_include_directories(fuzz_scan PRIVATE . ../src ../include)
    target_compile_options(fuzz_scan PRIVATE -fsanitize=fuzzer -fno-sanitize-coverage=trace-cmp)
    target_link_options(fuzz_scan PRIVATE -fsanitize=fuzzer)
    target_link_libraries(fuzz_scan PRIVATE nonet_static)
    add_test(NAME fuzz/scan COMMAND fuzz_scan -seed=1 -max_total_time=15 -max_len=256
        -len_control=0 -timeout=60)
endif()
