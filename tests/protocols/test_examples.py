"""The examples and the code in the protocols' pages run as they stand, and the stubs are true."""

import ast
import json
import re
from hashlib import sha256
from pathlib import Path

import protocol_reference as model
import pytest
from coincurve import PublicKeyXOnly

ROOT = Path(__file__).parents[2]
PAGES = ["batch", "bip324", "embit", "hashes", "musig", "nostr", "proofs", "silent-payments", "wallet"]
MODULES = ["address", "antiexfil", "batch", "bip32", "bip39", "bip324", "dleq", "ellswift", "knowledge", "musig"]
MODULES += ["nostr", "pedersen", "silentpayments", "taproot"]


def run_example(board, name):
    return board.exec((ROOT / "examples" / name).read_text(encoding="utf-8"))


def test_the_nostr_note_is_one_that_a_relay_would_take(board):
    verb, event = json.loads(run_example(board, "nostr_note.py"))
    pubkey = bytes.fromhex(event["pubkey"])
    digest = model.nostr_id(pubkey, event["created_at"], event["kind"], event["tags"], event["content"])
    assert (verb, event["id"]) == ("EVENT", digest.hex())
    assert PublicKeyXOnly(pubkey).verify(bytes.fromhex(event["sig"]), digest)


def test_the_scanner_finds_and_can_spend_its_two_payments(board):
    output = run_example(board, "silent_payment_scanner.py")
    found = re.findall(r"transaction (\d) label (\w+) output (\w+) (\w+)", output)
    assert [payment[:2] for payment in found] == [("1", "None"), ("4", "1")]
    for *_, key, signature in found:
        assert PublicKeyXOnly(bytes.fromhex(key)).verify(bytes.fromhex(signature), sha256(b"a sighash").digest())


@pytest.mark.targets("unix")
@pytest.mark.parametrize("page", PAGES)
def test_the_code_in_a_page_runs(board, page):
    blocks = re.findall(r"```python\n(.*?)```", (ROOT / "docs" / f"{page}.md").read_text(encoding="utf-8"), re.S)
    assert any("assert" in block for block in blocks)
    for block in blocks:
        board.exec(block)


def public_functions(path):
    """Each public function and method, with the names of its parameters."""
    found = {}
    for node in ast.parse(path.read_text(encoding="utf-8")).body:
        for member in node.body if isinstance(node, ast.ClassDef) else [node]:
            if isinstance(member, ast.FunctionDef) and (member.name == "__init__" or member.name[0] != "_"):
                found[node.name, member.name] = [
                    parameter.arg for parameter in member.args.args + member.args.kwonlyargs
                ]
    found.pop(("SecretNonce", "__init__"), None)  # only generate_nonce may make one
    return found


# Keywords are matched before anything else, so a function has a parameter if giving it twice is the complaint.
PROBE = """
def parameters(function, names):
    def complaint(count, **keywords):
        try:
            function(*[None] * count, **keywords)
        except Exception as error:
            return str(error)
    found = [name for at, name in enumerate(names) if complaint(at + 1, **{name: None}) == name + " is given twice"]
    return found if complaint(len(names) + 1) == "too many arguments" else None
"""


@pytest.mark.targets("unix")
@pytest.mark.parametrize("name", MODULES)
def test_a_stub_matches_its_module(board, name):
    """What the module's source does not define comes from C, and is asked for its parameters."""
    stub = public_functions(ROOT / "firmware" / "stubs" / "microsecp" / f"{name}.pyi")
    found = public_functions(ROOT / "firmware" / "microsecp" / f"{name}.py")
    board.exec(f"{PROBE}from microsecp import {name} as module")
    for owner, member in stub.keys() - found.keys():
        path = member if owner == member else f"{owner}.{member}"
        found[owner, member] = board.eval(f"parameters(module.{path}, {stub[owner, member]})")
    assert stub == found != {}
