"""What the self-test checks and the benchmark times: one module for each subject, named in `protocols.NAMES`.

A module has two generators. Each makes its inputs as it goes, so that little is in RAM at once.

    def checks():
        yield name, function, arguments, expected

The self-test compares `function(*arguments)` with `expected`, or expects it to raise if that is an exception class.
A failure reports the name and the arguments.

    def benchmarks():
        yield name, function, pool, expected, encode

`pool` is a list of different argument tuples. The benchmark compares `encode(function(*pool[0]))` with `expected`,
and then times `function` over the pool. `encode` may be None.
"""
