# find_package(Nonet) gives Nonet::nonet, the static library, and Nonet::shared.
include(${CMAKE_CURRENT_LIST_DIR}/nonet-targets.cmake)
