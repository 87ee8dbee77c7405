# microsecp as a user C module, for the ports that build with CMake. The options are those of micropython.mk.

if(NOT DEFINED MSECP_PROFILE)
    set(MSECP_PROFILE fast)
endif()
if(NOT MSECP_PROFILE MATCHES "^(fast|small)$")
    message(FATAL_ERROR "MSECP_PROFILE must be fast or small, not '${MSECP_PROFILE}'")
endif()
if(NOT DEFINED MSECP_CORE_OPT)
    if(MSECP_PROFILE STREQUAL "fast")
        set(MSECP_CORE_OPT -O2)
    else()
        set(MSECP_CORE_OPT -Os)
    endif()
endif()
if(NOT DEFINED MSECP_BINDING_OPT)
    set(MSECP_BINDING_OPT -Os)
endif()

file(GLOB MSECP_CORE_C ${CMAKE_CURRENT_LIST_DIR}/core/*.c ${CMAKE_CURRENT_LIST_DIR}/generated/*.c)
file(GLOB MSECP_BINDING_C ${CMAKE_CURRENT_LIST_DIR}/binding/*.c)
file(GLOB MSECP_ASM ${CMAKE_CURRENT_LIST_DIR}/generated/*.S)

add_library(usermod_microsecp INTERFACE)
target_sources(usermod_microsecp INTERFACE ${MSECP_CORE_C} ${MSECP_BINDING_C} ${MSECP_ASM})
target_include_directories(usermod_microsecp INTERFACE ${CMAKE_CURRENT_LIST_DIR})
target_link_libraries(usermod INTERFACE usermod_microsecp)

if(MSECP_PROFILE STREQUAL "small")
    target_compile_definitions(usermod_microsecp INTERFACE MSECP_SMALL=1)
    # The scan for qstrs does not see a user module's definitions.
    list(APPEND MICROPY_CPP_FLAGS_EXTRA -DMSECP_SMALL=1)
endif()

# Source properties belong to a directory, and ESP-IDF compiles a user module in the top one as well as in this one.
set(MSECP_SCOPE DIRECTORY ${CMAKE_SOURCE_DIR} ${CMAKE_CURRENT_SOURCE_DIR})
separate_arguments(MSECP_CORE_FLAGS UNIX_COMMAND "-std=gnu11 ${MSECP_CORE_OPT}")
separate_arguments(MSECP_BINDING_FLAGS UNIX_COMMAND "-std=gnu11 ${MSECP_BINDING_OPT}")
set_source_files_properties(${MSECP_CORE_C} ${MSECP_SCOPE} PROPERTIES COMPILE_OPTIONS "${MSECP_CORE_FLAGS}")
set_source_files_properties(${MSECP_BINDING_C} ${MSECP_SCOPE} PROPERTIES COMPILE_OPTIONS "${MSECP_BINDING_FLAGS}")

if(ESP_PLATFORM)
    include(${CMAKE_CURRENT_LIST_DIR}/esp32.cmake)
endif()
