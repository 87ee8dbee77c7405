# Makes a board out of one of upstream's generic boards, by adding the user module and the frozen package.

get_filename_component(MSECP_ROOT ${CMAKE_CURRENT_LIST_DIR}/../.. ABSOLUTE)

if(MSECP_LARGE_PARTITION)
    set(MSECP_TABLE_SETTING ${CMAKE_BINARY_DIR}/sdkconfig.partitions)
    file(WRITE ${MSECP_TABLE_SETTING}
        "\nCONFIG_PARTITION_TABLE_CUSTOM_FILENAME=\"${CMAKE_CURRENT_LIST_DIR}/partitions-large.csv\"\n")
    list(APPEND MSECP_SDKCONFIG ${MSECP_TABLE_SETTING})
endif()

# Takes upstream's settings from one file of its board. Ours go last, because the last value of an option wins.
macro(msecp_include_upstream file)
    include(${CMAKE_SOURCE_DIR}/boards/${MSECP_UPSTREAM_BOARD}/${file}.cmake)
    list(APPEND SDKCONFIG_DEFAULTS ${MSECP_ROOT}/ports/esp32/sdkconfig.common ${MSECP_SDKCONFIG})
endmacro()

msecp_include_upstream(mpconfigboard)

# Other modules given on the command line stay.
list(APPEND USER_C_MODULES ${MSECP_ROOT}/usermod/micropython.cmake)
list(REMOVE_DUPLICATES USER_C_MODULES)

if(MSECP_PROFILE STREQUAL "small")
    set(MICROPY_FROZEN_MANIFEST ${CMAKE_CURRENT_LIST_DIR}/manifest_small.py)
else()
    set(MICROPY_FROZEN_MANIFEST ${CMAKE_CURRENT_LIST_DIR}/manifest.py)
endif()
