# Builds the library with the exports in wasm/, three times: nonet.wasm and scanner.wasm for the
# package, so that a bundler can leave the second out, and page.wasm, whose path is set in NONET_WASM,
# without the verbs, exports and search that the page has no use for.
if(NONET_SANITIZE OR CMAKE_CROSSCOMPILING)
    return()
endif()

set(out ${CMAKE_CURRENT_BINARY_DIR})
set(wasm_flags --target=wasm32-wasi -std=c11 -Wall -Wextra -DNDEBUG -msimd128 -mbulk-memory)
# With the stack first, running out of it traps instead of overwriting data.
set(wasm_link_flags -mexec-model=reactor -Wl,--strip-all,--compress-relocations,--stack-first,-z,stack-size=1048576)

find_program(NONET_CLANG clang)
set(link_failed TRUE)
if(NONET_CLANG)
    file(WRITE ${out}/probe.c "#include <stdlib.h>\nvoid *probe(void) { return malloc(1); }\n")
    execute_process(
        COMMAND ${NONET_CLANG} ${wasm_flags} ${wasm_link_flags} -Wl,--export=probe probe.c -o probe.wasm
        WORKING_DIRECTORY ${out} RESULT_VARIABLE link_failed OUTPUT_QUIET ERROR_QUIET)
endif()
if(link_failed)
    message(STATUS "Skipping WebAssembly: it needs clang lld wasi-libc libclang-rt-dev-wasm32")
    return()
endif()

# Sets `object` to the compiled `source`. Further arguments are options for the compiler.
function(compile_wasm source suffix)
    cmake_path(RELATIVE_PATH source BASE_DIRECTORY ${PROJECT_SOURCE_DIR} OUTPUT_VARIABLE name)
    string(REPLACE "/" "-" object ${name}${suffix}.o)
    set(object ${out}/${object})
    set(options -I${PROJECT_SOURCE_DIR}/include ${ARGN})
    if(name MATCHES "^src/")
        list(APPEND options -I${PROJECT_SOURCE_DIR}/src)
    endif()
    # The page must stay small, so only the innermost loops are compiled for speed alone.
    if(name MATCHES "^src/(solve/kernels/|watch/(backtrack|propagate|watch|timeline)|answer/request/queue|generate/dig|scan/(regions|image|lines|network)|logic/board/(classic|scans))")
        list(APPEND options -O2)
    elseif(name MATCHES "^src/(solve|generate|logic|grid)/" AND NOT name MATCHES "^src/(generate/kinds|logic/(general|clues|catalogue|calls|steps|board/general))")
        list(APPEND options -Os)
    else()
        list(APPEND options -Oz)
    endif()
    add_custom_command(OUTPUT ${object}
        COMMAND ${NONET_CLANG} ${wasm_flags} ${options} -MD -MF ${object}.d -c ${source} -o ${object}
        DEPENDS ${source} DEPFILE ${object}.d COMMENT "Building WebAssembly for ${name}" VERBATIM)
    set(object ${object} PARENT_SCOPE)
endfunction()

file(GLOB exports CONFIGURE_DEPENDS wasm/*.c)
foreach(source ${NONET_LIBRARY_SOURCES} ${exports})
    compile_wasm(${source} "")
    if(NOT source MATCHES "/wasm/scan\\.c$")
        list(APPEND nonet_wasm_objects ${object})
    endif()
    if(NOT source MATCHES "/wasm/(ask|batch|read)\\.c$")
        list(APPEND scanner_wasm_objects ${object})
    endif()
    if(source MATCHES "/(verbs/verbs|solve/kernels/portable)\\.c$")
        compile_wasm(${source} -page -DNONET_FOR_PAGE)
    endif()
    if(NOT source MATCHES "/wasm/batch\\.c$")
        list(APPEND page_wasm_objects ${object})
    endif()
endforeach()

foreach(module nonet scanner page)
    add_custom_command(OUTPUT ${out}/${module}.wasm
        COMMAND ${NONET_CLANG} ${wasm_flags} ${wasm_link_flags} ${${module}_wasm_objects} -o ${module}.wasm
        DEPENDS ${${module}_wasm_objects} COMMENT "Linking ${module}.wasm" VERBATIM)
endforeach()
add_custom_target(wasm ALL DEPENDS ${out}/nonet.wasm ${out}/scanner.wasm ${out}/page.wasm)
set(NONET_WASM ${out}/page.wasm PARENT_SCOPE)
