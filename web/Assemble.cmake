# Makes OUTPUT from TEMPLATE, WASM and the bundles in this folder, with the hashes that let only
# those run. base/packed.ts unpacks what is packed here.
cmake_minimum_required(VERSION 3.21)

function(pack result file)
    execute_process(COMMAND ${GZIP} -9 -n -c ${file} COMMAND ${ENCODE}
        OUTPUT_VARIABLE encoded COMMAND_ERROR_IS_FATAL ANY)
    set(${result} "${encoded}" PARENT_SCOPE)
endfunction()

function(hash result file)
    execute_process(COMMAND ${OPENSSL} dgst -sha256 -binary ${file} COMMAND ${OPENSSL} base64 -A
        OUTPUT_VARIABLE encoded OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
    set(${result} ${encoded} PARENT_SCOPE)
endfunction()

pack(STYLE page.css)
pack(MAIN main.js)
pack(WORKER worker.js)
pack(LIBRARY ${WASM})
file(READ loader.js LOADER)
file(READ waiting.css WAITING)

hash(STYLE_HASH page.css)
hash(MAIN_HASH main.js)
hash(LOADER_HASH loader.js)
hash(WAITING_HASH waiting.css)

file(READ ${TEMPLATE} page)
string(CONFIGURE "${page}" page @ONLY)
file(WRITE ${OUTPUT} "${page}")
