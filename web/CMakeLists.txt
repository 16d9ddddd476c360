# Builds nonet.html: the library as WebAssembly, the scripts and the styles, all in one file.
if(NONET_SANITIZE OR CMAKE_CROSSCOMPILING)
    return()
endif()

set(here ${CMAKE_CURRENT_SOURCE_DIR})
set(out ${CMAKE_CURRENT_BINARY_DIR})
set(wasm_flags --target=wasm32-wasi -std=c11 -Wall -Wextra -O2 -DNDEBUG -msimd128 -mbulk-memory)
# With the stack first, running out of it traps instead of overwriting data.
set(wasm_link_flags -mexec-model=reactor -Wl,--strip-debug,--stack-first,-z,stack-size=1048576)

find_program(NONET_CLANG clang)
find_program(NONET_ESBUILD esbuild)
find_program(NONET_GZIP gzip)
find_program(NONET_OPENSSL openssl)
set(link_failed TRUE)
if(NONET_CLANG AND NONET_ESBUILD AND NONET_GZIP AND NONET_OPENSSL)
    file(WRITE ${out}/probe.c "#include <stdlib.h>\nvoid *probe(void) { return malloc(1); }\n")
    execute_process(
        COMMAND ${NONET_CLANG} ${wasm_flags} ${wasm_link_flags} -Wl,--export=probe probe.c -o probe.wasm
        WORKING_DIRECTORY ${out} RESULT_VARIABLE link_failed OUTPUT_QUIET ERROR_QUIET)
endif()
if(link_failed)
    message(STATUS "Skipping the page: it needs clang lld wasi-libc libclang-rt-dev-wasm32 esbuild gzip openssl")
    return()
endif()

file(GLOB exports CONFIGURE_DEPENDS wasm/*.c)
set(objects)
foreach(source ${NONET_LIBRARY_SOURCES} ${exports})
    cmake_path(RELATIVE_PATH source BASE_DIRECTORY ${PROJECT_SOURCE_DIR} OUTPUT_VARIABLE name)
    string(REPLACE "/" "-" object ${name}.o)
    set(object ${out}/${object})
    set(includes -I${PROJECT_SOURCE_DIR}/include)
    if(NOT source IN_LIST exports)
        list(APPEND includes -I${PROJECT_SOURCE_DIR}/src)
    endif()
    add_custom_command(OUTPUT ${object}
        COMMAND ${NONET_CLANG} ${wasm_flags} ${includes} -MD -MF ${object}.d -c ${source} -o ${object}
        DEPENDS ${source} DEPFILE ${object}.d COMMENT "Building WebAssembly for ${name}" VERBATIM)
    list(APPEND objects ${object})
endforeach()

# Compressed, since base64 would otherwise make it most of the page.
add_custom_command(OUTPUT ${out}/nonet.wasm.gz BYPRODUCTS ${out}/nonet.wasm
    COMMAND ${NONET_CLANG} ${wasm_flags} ${wasm_link_flags} ${objects} -o nonet.wasm
    COMMAND ${NONET_GZIP} -9 --no-name --keep --force nonet.wasm
    DEPENDS ${objects} COMMENT "Linking nonet.wasm" VERBATIM)

file(GLOB_RECURSE scripts CONFIGURE_DEPENDS *.ts)
file(GLOB styles CONFIGURE_DEPENDS style/*.css)
set(bundle ${NONET_ESBUILD} --bundle --minify --target=es2022 --log-level=warning)
add_custom_command(OUTPUT ${PROJECT_BINARY_DIR}/nonet.html
    BYPRODUCTS ${out}/worker.txt ${out}/page.js ${out}/page.css
    COMMAND ${bundle} ${here}/engine/worker.ts --outfile=worker.txt
    COMMAND ${bundle} ${here}/main.ts --outfile=page.js --alias:built=${out} --loader:.gz=binary
    COMMAND ${bundle} ${here}/style/page.css --outfile=page.css
    COMMAND ${CMAKE_COMMAND} -DTEMPLATE=${here}/page.html -DVERSION=${PROJECT_VERSION}
            -DOPENSSL=${NONET_OPENSSL}
            -DOUTPUT=${PROJECT_BINARY_DIR}/nonet.html -P ${here}/Assemble.cmake
    DEPENDS ${out}/nonet.wasm.gz ${scripts} ${styles} page.html Assemble.cmake
    COMMENT "Bundling nonet.html" VERBATIM)
add_custom_target(page ALL DEPENDS ${PROJECT_BINARY_DIR}/nonet.html)
