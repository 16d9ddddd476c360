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

add_executable(page_encode encode.c)

# zopfli and wasm-opt each make the page about 4% smaller.
find_program(NONET_ZOPFLI zopfli)
find_program(NONET_WASM_OPT wasm-opt)
if(NONET_ZOPFLI)
    set(gzip ${NONET_ZOPFLI} --i3 -c)
else()
    set(gzip ${NONET_GZIP} -9 --no-name --stdout)
endif()
if(NONET_WASM_OPT)
    # The features are those that clang may use. The lowest kilobyte is the far end of the stack.
    set(features simd bulk-memory sign-ext mutable-globals nontrapping-float-to-int multivalue
        reference-types)
    list(TRANSFORM features PREPEND --enable-)
    set(shrink ${NONET_WASM_OPT} ${features} -Os --low-memory-unused --zero-filled-memory
        ${NONET_WASM} -o page.wasm)
else()
    set(shrink ${CMAKE_COMMAND} -E copy ${NONET_WASM} page.wasm)
endif()
# The library takes seconds, so it is not packed again when only the scripts change.
add_custom_command(OUTPUT ${out}/page.wasm.gz
    COMMAND ${shrink}
    COMMAND ${gzip} page.wasm > page.wasm.gz
    DEPENDS wasm ${NONET_WASM} COMMENT "Packing page.wasm" VERBATIM)

file(GLOB_RECURSE scripts CONFIGURE_DEPENDS *.ts *.json *.html ${PROJECT_SOURCE_DIR}/bindings/js/src/*.ts)
file(GLOB styles CONFIGURE_DEPENDS style/*.css)
add_custom_command(OUTPUT ${PROJECT_BINARY_DIR}/nonet.html
    BYPRODUCTS ${out}/loader.js ${out}/main.js ${out}/worker.js ${out}/page.css
    COMMAND ${NONET_ESBUILD} --bundle --minify --target=es2022 --log-level=warning
            --loader:.html=text --outdir=. --entry-names=[name]
            ${here}/loader.ts ${here}/main.ts ${here}/worker/worker.ts ${here}/style/page.css
    COMMAND ${CMAKE_COMMAND} -DTEMPLATE=${here}/page.html
            -DVERSION=${PROJECT_VERSION} "-DGZIP=${gzip}" -DOPENSSL=${NONET_OPENSSL}
            -DENCODE=$<TARGET_FILE:page_encode>
            -DOUTPUT=${PROJECT_BINARY_DIR}/nonet.html -P ${here}/Assemble.cmake
    DEPENDS page_encode ${out}/page.wasm.gz ${scripts} ${styles} Assemble.cmake
    COMMENT "Bundling nonet.html" VERBATIM)

file(GLOB site_sources CONFIGURE_DEPENDS site/*)
add_custom_command(OUTPUT ${PROJECT_BINARY_DIR}/site/service-worker.js
    COMMAND ${CMAKE_COMMAND} -DPAGE=${PROJECT_BINARY_DIR}/nonet.html -DESBUILD=${NONET_ESBUILD}
            -DOPENSSL=${NONET_OPENSSL} -DOUTPUT=${PROJECT_BINARY_DIR}/site
            -P ${here}/site/Site.cmake
    DEPENDS ${PROJECT_BINARY_DIR}/nonet.html ${site_sources}
    COMMENT "Making the site" VERBATIM)
add_custom_target(page ALL DEPENDS ${PROJECT_BINARY_DIR}/site/service-worker.js)
