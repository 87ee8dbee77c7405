#include "boards/ESP32_GENERIC_P4/mpconfigboard.h"
