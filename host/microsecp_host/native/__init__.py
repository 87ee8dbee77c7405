"""The native module: microsecp as .mpy files, for a board that runs stock MicroPython."""
