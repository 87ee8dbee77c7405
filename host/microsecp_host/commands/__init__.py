"""One module for each command: a docstring that is its help, `add_arguments(parser)` and `run(args) -> int`.

The docstring starts on the file's first line. Heavy imports go inside `run`, so that a command's `--help` is quick.
"""
