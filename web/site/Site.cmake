# Makes the folder OUTPUT from PAGE: the same page, allowed to install itself and to work offline.
cmake_minimum_required(VERSION 3.21)

set(here ${CMAKE_CURRENT_LIST_DIR})
set(bundle ${ESBUILD} --bundle --minify --target=es2022 --log-level=warning)
execute_process(COMMAND ${bundle} ${here}/register.ts --outfile=register.js
    COMMAND_ERROR_IS_FATAL ANY)
execute_process(COMMAND ${OPENSSL} dgst -sha256 -binary register.js COMMAND ${OPENSSL} base64 -A
    OUTPUT_VARIABLE hash OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
file(READ register.js script)
file(READ ${PAGE} page)

set(copied manifest.webmanifest icon-192.png icon-512.png)
set(sums "")
foreach(name ${copied} register.ts shared.ts service-worker.ts Site.cmake)
    file(SHA256 ${here}/${name} sum)
    string(APPEND sums ${sum})
endforeach()
string(SHA256 build "${page}${sums}")

# Puts `added` after the first `mark` of the page.
function(insert mark added)
    string(FIND "${page}" "${mark}" start)
    if(start EQUAL -1)
        message(FATAL_ERROR "The page has no ${mark}")
    endif()
    string(LENGTH "${mark}" length)
    math(EXPR end "${start} + ${length}")
    string(SUBSTRING "${page}" 0 ${end} before)
    string(SUBSTRING "${page}" ${end} -1 after)
    set(page "${before}${added}${after}" PARENT_SCOPE)
endfunction()

insert("default-src 'none'" "; manifest-src 'self'")
insert("script-src " "'sha256-${hash}' ")
insert("worker-src " "'self' ")
insert("img-src " "'self' ")
insert("</title>" "
<meta name=\"nonet-build\" content=\"${build}\">
<link rel=\"manifest\" href=\"manifest.webmanifest\">
<link rel=\"apple-touch-icon\" href=\"icon-192.png\">
<script>${script}</script>")

file(WRITE ${OUTPUT}/index.html "${page}")
list(TRANSFORM copied PREPEND ${here}/)
file(COPY ${copied} DESTINATION ${OUTPUT} NO_SOURCE_PERMISSIONS)
execute_process(COMMAND ${bundle} ${here}/service-worker.ts "--define:BUILD=\"${build}\""
    --outfile=${OUTPUT}/service-worker.js COMMAND_ERROR_IS_FATAL ANY)
