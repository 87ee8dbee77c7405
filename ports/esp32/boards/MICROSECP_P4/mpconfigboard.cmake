set(MSECP_UPSTREAM_BOARD ESP32_GENERIC_P4)
set(MSECP_SDKCONFIG ${CMAKE_CURRENT_LIST_DIR}/sdkconfig.board)
include(${CMAKE_CURRENT_LIST_DIR}/../../microsecp_board.cmake)
