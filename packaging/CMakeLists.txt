# The man page and the completions, written from what the built command says of its options.
if(CMAKE_CROSSCOMPILING OR NONET_SANITIZE)
    return()
endif()

set(here ${CMAKE_CURRENT_SOURCE_DIR})
set(out ${CMAKE_CURRENT_BINARY_DIR})
add_custom_command(OUTPUT options.tsv
    COMMAND sh ${here}/describe.sh $<TARGET_FILE:nonet> > options.tsv
    DEPENDS nonet describe.sh VERBATIM)
foreach(form bash zsh fish man)
    add_custom_command(OUTPUT nonet.${form}
        COMMAND awk -v form=${form} -f ${here}/fill.awk options.tsv ${here}/nonet.${form}.in > nonet.${form}
        DEPENDS ${out}/options.tsv fill.awk nonet.${form}.in VERBATIM)
endforeach()

set(made nonet.bash nonet.zsh nonet.fish)
install(FILES ${out}/nonet.bash DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions RENAME nonet)
install(FILES ${out}/nonet.zsh DESTINATION ${CMAKE_INSTALL_DATADIR}/zsh/site-functions RENAME _nonet)
install(FILES ${out}/nonet.fish DESTINATION ${CMAKE_INSTALL_DATADIR}/fish/vendor_completions.d)

find_program(NONET_SCDOC scdoc)
if(NONET_SCDOC)
    add_custom_command(OUTPUT nonet.1 COMMAND ${NONET_SCDOC} < nonet.man > nonet.1
        DEPENDS ${out}/nonet.man VERBATIM)
    list(APPEND made nonet.1)
    install(FILES ${out}/nonet.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
else()
    message(STATUS "Skipping the man page: it needs scdoc")
endif()
add_custom_target(manuals ALL DEPENDS ${made})
