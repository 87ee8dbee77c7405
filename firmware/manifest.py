# The Python part of microsecp. A firmware's own manifest takes it with include(), and may pass profile="small".
import os

options.defaults(profile="fast")

if options.profile == "small":
    runners = ["__init__", "_inputs", "_meter", "_selftest", "_bench"]
    cases = ["cases/" + name for name in ("__init__", "answers", "rings", "curve", "operations")]
    package("microsecp", files=[name + ".py" for name in runners + cases], opt=3)
else:
    package("microsecp")
    for name in sorted(os.listdir(".")):
        if name.endswith(".py") and name != "manifest.py":
            module(name)
