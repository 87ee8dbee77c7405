"""What the tests of the hashes and of the wallet share."""

from Crypto.Hash import keccak

from support import batch

IMPORTS = "from microsecp import address, bech32, bip32, bip39, hashes, taproot\n"


def keccak256(data):
    return keccak.new(data=data, digest_bits=256).digest()


def check(board, expression, cases):
    """Each case is the arguments `a`, `b`, `c` and so on of the expression, then its expected value."""
    cases = list(cases)
    names = ", ".join("abcdefgh"[: len(cases[0]) - 1])
    batch.assert_results(board, f"{IMPORTS}def run({names}):\n return {expression}", cases)


def assert_refused(board, setup, refusals):
    """Each key is an expression that must raise, and its value is how "Type: message" starts."""
    board.exec(IMPORTS + setup)
    results = batch.apply(board, "def run(code):\n eval(code)", [(code,) for code in refusals])
    wrong = {
        code: result
        for (code, start), result in zip(refusals.items(), results, strict=True)
        if not str(result).startswith(start)
    }
    assert not wrong, wrong
