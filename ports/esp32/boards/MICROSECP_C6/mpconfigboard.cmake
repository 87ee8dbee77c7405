set(MSECP_UPSTREAM_BOARD ESP32_GENERIC_C6)
include(${CMAKE_CURRENT_LIST_DIR}/../../microsecp_board.cmake)
