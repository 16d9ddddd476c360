add_executable(one-by-one one_by_one.c)
target_link_libraries(one-by-one PRIVATE Nonet::nonet)
set_target_properties(one-by-one PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
