"""The ESP32-S3's core without the chip: a compiler and an emulator for the Xtensa LX7's base instruction set."""
