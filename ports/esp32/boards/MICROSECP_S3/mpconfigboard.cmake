set(MSECP_UPSTREAM_BOARD ESP32_GENERIC_S3)
set(MSECP_SDKCONFIG boards/sdkconfig.240mhz)
include(${CMAKE_CURRENT_LIST_DIR}/../../microsecp_board.cmake)
