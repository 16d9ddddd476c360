# Makes OUTPUT from TEMPLATE, WASM and the bundles in this folder, with the hashes that let only
# those run. base/packed.ts unpacks what is packed here.
cmake_minimum_required(VERSION 3.21)

# Stores what a command prints, in base64.
function(base64_of result)
    execute_process(COMMAND ${ARGN} COMMAND ${OPENSSL} base64 -A
        OUTPUT_VARIABLE encoded OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
    set(${result} ${encoded} PARENT_SCOPE)
endfunction()

set(pack ${GZIP} -9 --no-name --stdout)
base64_of(MAIN ${pack} main.js)
base64_of(WORKER ${pack} worker.js)
base64_of(LIBRARY ${pack} ${WASM})
file(READ loader.js LOADER)
file(READ page.css STYLE)

set(hash ${OPENSSL} dgst -sha256 -binary)
base64_of(MAIN_HASH ${hash} main.js)
base64_of(LOADER_HASH ${hash} loader.js)
base64_of(STYLE_HASH ${hash} page.css)

file(READ ${TEMPLATE} page)
string(CONFIGURE "${page}" page @ONLY)
file(WRITE ${OUTPUT} "${page}")
