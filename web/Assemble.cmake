# Makes OUTPUT from TEMPLATE, and the library and the bundles in this folder, with the hashes that let only
# those run. base/packed.ts unpacks what is packed here.
cmake_minimum_required(VERSION 3.21)

function(pack result file)
    execute_process(COMMAND ${GZIP} ${file} COMMAND ${ENCODE}
        OUTPUT_VARIABLE encoded COMMAND_ERROR_IS_FATAL ANY)
    set(${result} "${encoded}" PARENT_SCOPE)
endfunction()

function(hash result file)
    execute_process(COMMAND ${OPENSSL} dgst -sha256 -binary ${file} COMMAND ${OPENSSL} base64 -A
        OUTPUT_VARIABLE encoded OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
    set(${result} ${encoded} PARENT_SCOPE)
endfunction()

file(READ ${CMAKE_CURRENT_LIST_DIR}/body.html body)
file(READ ${CMAKE_CURRENT_LIST_DIR}/ui/icons.html icons)
file(READ ${CMAKE_CURRENT_LIST_DIR}/dialogs/dialogs.html dialogs)
string(CONFIGURE "${body}${icons}${dialogs}" markup @ONLY)
file(WRITE markup.html "${markup}")

pack(MARKUP markup.html)
pack(STYLE page.css)
pack(MAIN main.js)
pack(WORKER worker.js)
execute_process(COMMAND ${ENCODE} INPUT_FILE page.wasm.gz OUTPUT_VARIABLE LIBRARY
    COMMAND_ERROR_IS_FATAL ANY)
file(READ loader.js LOADER)

hash(STYLE_HASH page.css)
hash(MAIN_HASH main.js)
hash(LOADER_HASH loader.js)

file(READ ${TEMPLATE} page)
string(CONFIGURE "${page}" page @ONLY)
file(WRITE ${OUTPUT} "${page}")
