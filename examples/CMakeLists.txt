# Builds with Nonet's tests, or alone against an installed Nonet: cmake -S examples -B FOLDER
cmake_minimum_required(VERSION 3.21)
project(NonetExamples C)

if(PROJECT_IS_TOP_LEVEL)
    find_package(Nonet 2 REQUIRED)
elseif(NOT NONET_TESTS)
    return()
endif()

foreach(name ask solve batch hint)
    add_executable(example_${name} ${name}.c)
    set_target_properties(example_${name} PROPERTIES OUTPUT_NAME ${name})
    target_link_libraries(example_${name} Nonet::nonet)
endforeach()
