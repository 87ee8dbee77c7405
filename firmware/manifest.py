# The Python part of microsecp. A firmware's own manifest takes it with include(), and may pass profile="small".
import os

options.defaults(profile="fast")

if options.profile == "small":
    package("microsecp", files=["__init__.py"], opt=3)
else:
    package("microsecp")
    for name in sorted(os.listdir(".")):
        if name.endswith(".py") and name != "manifest.py":
            module(name)
