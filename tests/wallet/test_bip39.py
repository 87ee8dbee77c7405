"""Recovery phrases, against the public vectors and the package `mnemonic`."""

import hashlib
import random
import unicodedata

import pytest
from mnemonic import Mnemonic

from support.protocols import read_json, sample, unhex
from support.wallet import IMPORTS, assert_refused, check

ENGLISH = Mnemonic("english")
PHRASE = "legal winner thank year wave sausage worth useful legal winner thank yellow"


@pytest.fixture
def languages(vectors):
    return read_json(vectors / "bip-0039" / "vectors.json")


@pytest.mark.targets("unix")
def test_the_word_list_is_the_published_one(board):
    board.exec("from microsecp._english import WORDS")
    text = board.eval("WORDS").replace(b" ", b"\n")
    assert hashlib.sha256(text).hexdigest() == "2f5eed53a4727b4bf8880d8f3f199efc90e58503646d9ff8eff3a2ed3b24dbda"
    assert text.decode().split() == ENGLISH.wordlist


def test_english_vectors(board, target, languages):
    cases = [
        (unhex(entropy), phrase, (phrase, unhex(entropy), unhex(seed), xprv))
        for entropy, phrase, seed, xprv in sample(languages["english"][::-1], target, 1)
    ]
    steps = "bytes(bip39.to_entropy(b)), bytes(seed := bip39.seed(b, 'TREZOR')), bip32.from_seed(seed).xprv()"
    check(board, f"bip39.from_entropy(a), {steps}", cases)


@pytest.mark.targets("unix", "rv32")
def test_phrases_in_other_languages_are_refused(board, languages):
    phrases = [case[1] for language, cases in languages.items() if language != "english" for case in cases]
    check(board, "bip39.is_valid(a)", [(phrase, False) for phrase in phrases])


@pytest.mark.targets("unix")
def test_their_seeds_come_from_pbkdf2_once_they_are_normalised(board, languages):
    cases = [
        (unicodedata.normalize("NFKD", phrase).encode(), xprv)
        for cases in languages.values()
        for _, phrase, _, xprv in cases
    ]
    check(board, "bip32.from_seed(hashes.pbkdf2('sha512', a, b'mnemonicTREZOR', 2048, 64)).xprv()", cases)


@pytest.mark.targets("unix")
def test_every_word_and_size_goes_both_ways(board):
    rng = random.Random(1)
    cases = []
    for index in range(2048):
        size = rng.choice([16, 20, 24, 28, 32])
        entropy = (index << 8 * size - 11 | rng.getrandbits(8 * size - 11)).to_bytes(size, "big")
        cases.append((entropy, phrase := ENGLISH.to_mnemonic(entropy), (phrase, phrase.encode(), entropy)))
    check(board, "bip39.from_entropy(a), bytes(bip39.from_entropy(a, True)), bytes(bip39.to_entropy(b))", cases)


@pytest.mark.targets("unix")
def test_validity_agrees_with_the_reference_for_every_last_word(board):
    phrases = [f"{PHRASE.rsplit(' ', 1)[0]} {word}" for word in ENGLISH.wordlist]
    check(board, "bip39.is_valid(a)", [(phrase, ENGLISH.check(phrase)) for phrase in phrases])


@pytest.mark.targets("unix")
def test_a_phrase_as_people_type_it_gives_the_same_seed(board):
    typed = [
        PHRASE.upper(),
        PHRASE.title(),
        f"  {PHRASE} \r\n",
        PHRASE.replace(" ", "   "),
        PHRASE.replace(" ", "\r\n\r\n"),
        PHRASE.replace(" ", "\t").encode(),
    ]
    check(board, "bytes(bip39.seed(a))", [(phrase, ENGLISH.to_seed(PHRASE)) for phrase in typed])
    longest = ENGLISH.to_mnemonic(bytes(range(200, 232)))
    check(board, "bytes(bip39.seed(a))", [(longest.upper(), ENGLISH.to_seed(longest))])


@pytest.mark.targets("unix")
def test_every_character_of_a_passphrase_counts(board):
    passphrases = ["", " ", "Trezor", "trezor ", "a  b\n", "x" * 1024]
    cases = [(each, False, ENGLISH.to_seed(PHRASE, each)) for each in passphrases]
    cases.append((unicodedata.normalize("NFKD", "㍍ガé"), True, ENGLISH.to_seed(PHRASE, "㍍ガé")))
    check(board, f"bytes(bip39.seed({PHRASE!r}, a, normalized=b))", cases)


def test_bad_input(board):
    refusals = {
        "bip39.seed(p, 'caf\\u00e9')": "ValueError: passphrase is not ASCII",
        "bip39.seed(p, b'cafe\\xcc\\x81')": "ValueError: passphrase is not ASCII",
        "bip32.from_phrase(p, '\\uff41')": "ValueError: passphrase is not ASCII",
        "bip39.seed(p, None)": "TypeError: passphrase must be str or bytes",
        "bip39.seed(p, 'x' * 1025)": "ValueError: passphrase is longer than 1024 bytes",
        "bip39.seed(p.replace(' ', '\\u00a0'))": "ValueError: phrase has a character outside ASCII",
        "bip39.seed('\\ufeff' + p)": "ValueError: phrase has a character outside ASCII",
        "bip39.seed('')": "ValueError: phrase has 0 words",
        "bip39.seed(p + ' zoo')": "ValueError: phrase has 13 words",
        "bip39.seed('zoo ' * 27)": "ValueError: phrase has 27 words",
        "bip39.seed(p + ' ' * 1000)": "ValueError: phrase is longer than 1024 bytes",
        "bip39.seed(p.split())": "TypeError: phrase must be str or bytes, not list",
        "bip39.seed(p.replace('wave', 'wav'))": "ValueError: phrase word 5 is not in the English word list",
        "bip39.seed(p.replace('wave', 'wave,'))": "ValueError: phrase word 5 is not",
        "bip39.seed(p.replace('wave', '\\0wave'))": "ValueError: phrase word 5 is not",
        "bip39.seed(p.replace('wave', '7ave'))": "ValueError: phrase word 5 is not",
        "bip39.seed(p.replace('sausage', 'pppppppppppppsausage'))": "ValueError: phrase word 6 is not",
        "bip39.seed(p.replace('yellow', 'year'))": "ValueError: phrase has a wrong checksum",
        "bip39.from_entropy(bytes(17))": "ValueError: entropy must be 16, 20",
        "bip39.from_entropy(bytes(36))": "ValueError: entropy must be 16, 20",
        "bip39.from_entropy('0' * 32)": "TypeError: entropy must be bytes",
        "bip39.generate(13)": "ValueError: words must be",
    }
    assert_refused(board, f"p = {PHRASE!r}", refusals)


def test_generate_uses_true_randomness_or_raises(board, target):
    if target != "unix":
        assert_refused(board, "", {"bip39.generate()": "OSError"})
        return
    board.exec(IMPORTS)
    phrases = board.eval("[bip39.generate(words) for words in (12, 12, 24)]")
    assert [len(phrase.split()) for phrase in set(phrases)].count(12) == 2
    assert all(map(ENGLISH.check, phrases))


@pytest.mark.targets("unix", "rv32")
def test_completion(board):
    starts = ["a", "act", " Zo", "zoo", "use", "x", "abandon"]
    cases = [(start, [w for w in ENGLISH.wordlist if w.startswith(start.strip().lower())][:8]) for start in starts]
    check(board, "bip39.complete_var(a)", [*cases, ("", []), ("able about", [])])
