"""Firmware for the ESP32 chips, built by ESP-IDF from upstream's esp32 port and the boards in ports/esp32."""
