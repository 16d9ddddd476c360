# Run by CPack on the staged files: moves the few that Debian keeps elsewhere.
set(share ${CPACK_TEMPORARY_DIRECTORY}${CPACK_PACKAGING_INSTALL_PREFIX}/share)

file(RENAME ${share}/zsh/site-functions ${share}/zsh/vendor-completions)
file(RENAME ${share}/doc/nonet/LICENSE ${share}/doc/nonet/copyright)
if(EXISTS ${share}/man/man1/nonet.1)
    execute_process(COMMAND gzip -9 --no-name ${share}/man/man1/nonet.1 COMMAND_ERROR_IS_FATAL ANY)
endif()
