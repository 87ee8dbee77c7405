"""One module for each command: a docstring that is its help, `add_arguments(parser)` and `run(args) -> int`.

Every module is imported for `--help`, so each imports what it needs inside `run`.
"""
