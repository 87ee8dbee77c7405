# What microsecp adds under ESP-IDF. micropython.cmake includes this file.

option(MSECP_IN_SRAM "Keep microsecp's hot kernels and its scanned table in SRAM, where no cache miss slows them" ON)

# ESP-IDF defines this for its components only, and the objects that end up in the image are the executable's own.
set(MSECP_ESP32_DEFINES ESP_PLATFORM)

# The LX7 kernels are for the S3. The original ESP32 lacks SALTU and the S2 lacks LOOP, so those get portable C.
if(CONFIG_IDF_TARGET_ESP32S3)
    list(APPEND MSECP_ESP32_DEFINES MSECP_XTENSA_HAS_SALTU=1)
else()
    list(APPEND MSECP_ESP32_DEFINES MSECP_XTENSA_HAS_SALTU=0)
endif()
if(MSECP_IN_SRAM)
    list(APPEND MSECP_ESP32_DEFINES MSECP_IN_SRAM=1)
endif()
target_compile_definitions(usermod_microsecp INTERFACE ${MSECP_ESP32_DEFINES})

# The scan for qstrs does not see a user module's definitions.
list(TRANSFORM MSECP_ESP32_DEFINES PREPEND -D)
list(APPEND MICROPY_CPP_FLAGS_EXTRA ${MSECP_ESP32_DEFINES})

# Lets binding/platform_esp32.c draw its seed before any application code runs.
target_link_options(usermod_microsecp INTERFACE -Wl,--wrap=app_main)
