# Puts page.js and page.css into TEMPLATE, with the hashes that let only them run, to make OUTPUT.
cmake_minimum_required(VERSION 3.21)

# A content security policy wants its hashes in base64, and CMake gives hexadecimal.
function(sha256_base64 file result)
    execute_process(COMMAND ${OPENSSL} dgst -sha256 -binary ${file} COMMAND ${OPENSSL} base64 -A
        OUTPUT_VARIABLE encoded OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
    set(${result} ${encoded} PARENT_SCOPE)
endfunction()

file(READ page.js SCRIPT)
file(READ page.css STYLE)
sha256_base64(page.js SCRIPT_HASH)
sha256_base64(page.css STYLE_HASH)
file(READ ${TEMPLATE} page)
string(CONFIGURE "${page}" page @ONLY)
file(WRITE ${OUTPUT} "${page}")
