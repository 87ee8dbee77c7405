set(MSECP_UPSTREAM_BOARD ESP32_GENERIC_C6)

# Stock firmware leaves about 200 KB of the C6's application partition free, and the `fast` profile adds more than that.
if(NOT DEFINED MSECP_LARGE_PARTITION AND NOT MSECP_PROFILE STREQUAL "small")
    set(MSECP_LARGE_PARTITION ON)
endif()

include(${CMAKE_CURRENT_LIST_DIR}/../../microsecp_board.cmake)
