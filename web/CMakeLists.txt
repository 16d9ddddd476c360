# Builds nonet.html: the library as WebAssembly, the scripts and the styles, all in one file.
find_program(NONET_ESBUILD esbuild)
find_program(NONET_GZIP gzip)
find_program(NONET_OPENSSL openssl)
if(NOT (NONET_WASM AND NONET_ESBUILD AND NONET_GZIP AND NONET_OPENSSL))
    message(STATUS "Skipping the page: it needs WebAssembly, esbuild, gzip and openssl")
    return()
endif()

set(here ${CMAKE_CURRENT_SOURCE_DIR})
set(out ${CMAKE_CURRENT_BINARY_DIR})

# Compressed, since base64 would otherwise make it most of the page.
add_custom_command(OUTPUT ${out}/nonet.wasm.gz
    COMMAND ${CMAKE_COMMAND} -E copy ${NONET_WASM} nonet.wasm
    COMMAND ${NONET_GZIP} -9 --no-name --force nonet.wasm
    DEPENDS wasm ${NONET_WASM} COMMENT "Compressing nonet.wasm" VERBATIM)

file(GLOB_RECURSE scripts CONFIGURE_DEPENDS *.ts *.json */*.html ${PROJECT_SOURCE_DIR}/bindings/js/src/*.ts)
file(GLOB styles CONFIGURE_DEPENDS style/*.css)
set(bundle ${NONET_ESBUILD} --bundle --minify --target=es2022 --log-level=warning)
add_custom_command(OUTPUT ${PROJECT_BINARY_DIR}/nonet.html
    BYPRODUCTS ${out}/worker.js.gz ${out}/page.js ${out}/page.css
    COMMAND ${bundle} ${here}/engine/worker.ts --outfile=worker.js
    COMMAND ${NONET_GZIP} -9 --no-name --force worker.js
    COMMAND ${bundle} ${here}/main.ts --outfile=page.js --alias:built=${out} --loader:.gz=binary
            --loader:.html=text
    COMMAND ${bundle} ${here}/style/page.css --outfile=page.css
    COMMAND ${CMAKE_COMMAND} -DTEMPLATE=${here}/page.html -DVERSION=${PROJECT_VERSION}
            -DOPENSSL=${NONET_OPENSSL}
            -DOUTPUT=${PROJECT_BINARY_DIR}/nonet.html -P ${here}/Assemble.cmake
    DEPENDS ${out}/nonet.wasm.gz ${scripts} ${styles} page.html Assemble.cmake
    COMMENT "Bundling nonet.html" VERBATIM)
add_custom_target(page ALL DEPENDS ${PROJECT_BINARY_DIR}/nonet.html)
