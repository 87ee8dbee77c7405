# A port that builds as upstream's esp32 port does, with MicroPython's own CMake rules, but for the emulated RV32 core.
cmake_minimum_required(VERSION 3.18)
project(firmware C ASM)

set(MICROPY_TARGET firmware)
set(MICROPY_PORT_DIR ${CMAKE_CURRENT_LIST_DIR})
set(MICROPY_BOARD_DIR ${CMAKE_CURRENT_LIST_DIR})

include(${MICROPY_DIR}/py/py.cmake)
include(${MICROPY_DIR}/py/usermod.cmake)

add_executable(firmware ${PORT_SOURCES})
target_include_directories(firmware PRIVATE ${PORT_INCLUDES} ${MICROPY_DIR} ${MICROPY_INC_USERMOD} ${CMAKE_BINARY_DIR})
target_compile_definitions(firmware PRIVATE ${PORT_DEFINES})
target_link_options(firmware PRIVATE -nostdlib -Wl,--gc-sections ${PORT_SCRIPTS})
target_link_libraries(firmware usermod gcc)

set(MICROPY_SOURCE_QSTR ${PORT_SOURCES} ${MICROPY_SOURCE_USERMOD})
include(${MICROPY_DIR}/py/mkrules.cmake)
