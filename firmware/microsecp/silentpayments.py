"""Silent payments (BIP352): one reusable address, and a fresh taproot output for every payment to it."""

from _microsecp import (
    Point,
    PrivateKey,
    PublicKey,
    Scalar,
    _add_keys_var,
    _find_sums_var,
    _hash_to_key,
    _parse_pair_var,
    _sum_of_products,
)
from _microsecp_hashes import bech32_decode, bech32_encode, hash160, tagged, wipe

from ._shared import ONE, Wiping, add_key_var, as_bytes, as_public_key, limited, require, require_int
from .bech32 import BECH32M

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable, Iterator, Sequence

    from ._shared import Buffer

K_MAX = 2323  # outputs for one scan key in one transaction
MAX_INPUTS = MAX_OUTPUTS = 25_000  # more than fit in a block
MAX_LABELS = 100_000
MAX_TRANSACTIONS = 1_000_000
MAX_SCRIPT = 10_000
CHANGE = 0  # the label

_PREFIXES = {"main": "sp", "test": "tsp", "signet": "tsp", "regtest": "sprt"}
_ADDRESS_LIMIT = 1023
_INPUTS = tagged("BIP0352/Inputs")
_UNSPENDABLE_KEY = bytes.fromhex("50929b74c1a04954b78b4b6035e97a5e078a5a0f28ec96d547bfee9ace803ac0")
_SUMS_AT_ONCE = 12
# Trying a label costs a few field products, and working back from an output costs a square root.
_LABELS_FOR_ONE_OUTPUT = 32

_OTHER, _P2PKH, _P2SH, _P2WPKH, _P2TR, _FUTURE = range(6)


def _prefix(network: str) -> str:
    if network not in _PREFIXES:
        raise ValueError("network must be 'main', 'test', 'signet' or 'regtest'")
    return _PREFIXES[network]


def _encode(prefix: str, scan: PublicKey, spend: PublicKey) -> str:
    return bech32_encode(prefix, scan.to_bytes() + spend.to_bytes(), BECH32M, 0, _ADDRESS_LIMIT)


def encode_address(scan: PublicKey | Buffer, spend: PublicKey | Buffer, network: str = "main") -> str:
    """The address of a scan key and a spend key."""
    return _encode(_prefix(network), as_public_key(scan, "scan"), as_public_key(spend, "spend"))


def decode_address(address: str, network: str = "main") -> tuple[PublicKey, PublicKey]:
    """The scan key and the spend key. An address for another network is a ValueError."""
    expected = _prefix(network)
    prefix, data, variant, version = bech32_decode(address, True, _ADDRESS_LIMIT)
    if prefix != expected or variant != BECH32M:
        raise ValueError("address is not a silent payment address of the %s network" % network)
    if version == 31:
        raise ValueError("address has version 31, which this release cannot pay")
    if len(data) < 66 or (version == 0 and len(data) != 66):
        raise ValueError("address has the wrong length")
    keys = _parse_pair_var(data if version == 0 else data[:66])
    if keys is None:
        raise ValueError("address has a scan key or a spend key that is not a valid public key")
    return keys


def _script_kind(script: bytes) -> int:
    size, start = len(script), script[:2]
    if size == 34 and start == b"\x51\x20":
        return _P2TR
    if size == 22 and start == b"\x00\x14":
        return _P2WPKH
    if size == 25 and script[:3] == b"\x76\xa9\x14" and script[23:] == b"\x88\xac":
        return _P2PKH
    if size == 23 and start == b"\xa9\x14" and script[22] == 0x87:
        return _P2SH
    if 4 <= size <= 42 and 0x52 <= script[0] <= 0x60 and script[1] == size - 2:
        return _FUTURE
    return _OTHER


def _point_or_none(data: bytes, size: int) -> PublicKey | None:
    try:
        return PublicKey(data) if len(data) == size else None
    except ValueError:
        return None


class Input:
    """One input of a transaction: `txid` in hex as explorers show it, and the script of the output that it spends.

    A receiver gives `script_sig` and `witness` too. A sender gives `key`: for taproot, the tweaked output key.
    """

    def __init__(
        self,
        txid: str,
        vout: int,
        script_pubkey: Buffer,
        script_sig: Buffer = b"",
        witness: Sequence[Buffer] = (),
        key: PrivateKey | None = None,
    ) -> None:
        require(txid, str, "txid")
        require_int(vout, 0xFFFFFFFF, "vout")
        try:
            self.outpoint = bytes(reversed(bytes.fromhex(txid.strip()))) + vout.to_bytes(4, "little")
        except ValueError:
            self.outpoint = b""
        if len(self.outpoint) != 36:
            raise ValueError("txid must be 64 hex digits")
        self.script_pubkey = as_bytes(script_pubkey, "script_pubkey")
        self.script_sig = as_bytes(script_sig, "script_sig")
        if len(self.script_sig) > MAX_SCRIPT:
            raise ValueError("script_sig must be at most %d bytes" % MAX_SCRIPT)
        # Only the last three items can matter: a script, a control block and an annex.
        self._witness = [as_bytes(item, "each item of witness") for item in witness[-3:]]
        if key is not None:
            require(key, PrivateKey, "key")
        self.key = key
        self._kind = _script_kind(self.script_pubkey)

    def _wraps_p2wpkh(self) -> bool:
        return self._kind == _P2SH and len(self.script_sig) == 23 and self.script_sig[:3] == b"\x16\x00\x14"

    def _has_no_key_path(self) -> bool:
        items = self._witness
        if len(items) > 1 and items[-1][:1] == b"\x50":
            items = items[:-1]
        return len(items) > 1 and items[-1][1:33] == _UNSPENDABLE_KEY

    def public_key(self) -> PublicKey | None:
        """The key that a receiver finds in this signed input, or None if the input does not count."""
        if self._kind == _P2TR:
            return None if self._has_no_key_path() else _point_or_none(self.script_pubkey[2:], 32)
        if self._kind == _P2WPKH or self._wraps_p2wpkh():
            if not self._witness:
                raise ValueError("witness is missing from a segwit input")
            return _point_or_none(self._witness[-1], 33)
        if self._kind == _P2PKH:
            # Anyone can rewrite this script, so the key may be anywhere in it.
            script = self.script_sig
            for start in range(len(script) - 33, -1, -1):
                if script[start] | 1 == 3 and hash160(script[start : start + 33]) == self.script_pubkey[3:23]:
                    return _point_or_none(script[start : start + 33], 33)
        return None

    def _is_locked_to(self, key: bytes) -> bool:
        if self._kind == _P2TR:
            return key[1:] == self.script_pubkey[2:]
        digest = hash160(key)
        if self._kind == _P2SH:
            digest = hash160(b"\x00\x14", digest)
        start = 3 if self._kind == _P2PKH else 2
        return digest == self.script_pubkey[start : start + 20]

    def _counted_key(self, position: int) -> PrivateKey | None:
        """The sender's key if the receiver will count this input. A wrong guess would lose the payment."""
        if self._kind == _FUTURE:
            raise ValueError("input %d has a segwit version above 1, so no receiver would scan this" % position)
        if self._kind == _OTHER or (self._kind == _P2TR and self._has_no_key_path()):
            return None
        if self.key is not None:
            public = self.key.public_key()
            if self._is_locked_to(public.to_bytes()):
                return self.key
            if self._is_locked_to(public.to_bytes(False)):
                return None
        shown = self.script_sig if self._kind in (_P2PKH, _P2SH) and not self._wraps_p2wpkh() else self._witness
        if shown and self.public_key() is None:
            return None
        raise ValueError("input %d needs the key of its script_pubkey, or else its script_sig and witness" % position)


def _checked_inputs(inputs: Iterable[Input]) -> Iterator[Input]:
    for item in limited(inputs, MAX_INPUTS, "inputs"):
        require(item, Input, "each of inputs")
        yield item


def _input_hash(smallest_outpoint: bytes, total: PublicKey) -> Scalar:
    return Scalar(_INPUTS.digest(smallest_outpoint, total.to_bytes()), True)


def _input_sum(inputs: Iterable[Input]) -> tuple[PublicKey, Scalar] | None:
    """The sum of the inputs' keys and the input hash, or None if the transaction cannot hold a silent payment."""
    points: list[PublicKey | None] = []
    smallest = None
    for item in _checked_inputs(inputs):
        if item._kind == _FUTURE:
            return None
        if smallest is None or item.outpoint < smallest:
            smallest = item.outpoint
        add_key_var(points, item.public_key())
    total = _add_keys_var(*points)
    return None if total is None or smallest is None else (total, _input_hash(smallest, total))


def tweak_point(inputs: Iterable[Input]) -> PublicKey | None:
    """The one public point that stands for a transaction's inputs, as an index server sends it to light clients."""
    found = _input_sum(inputs)
    return None if found is None else PublicKey(Point.double_mul_var(None, found[0], found[1]))


def _share(secret: Scalar | PrivateKey, point: PublicKey, out: bytearray) -> None:
    with Point(point) * secret as shared:
        shared.to_bytes(out=out)


def _output_tweak(shared: bytearray, k: int) -> PrivateKey:
    return _hash_to_key(b"BIP0352/SharedSecret", None, None, shared, k.to_bytes(4, "big"))


def _sender_secret(inputs: Iterable[Input]) -> Scalar:
    points: list[PublicKey | None] = []
    smallest, keys = None, []
    for position, item in enumerate(_checked_inputs(inputs)):
        if smallest is None or item.outpoint < smallest:
            smallest = item.outpoint
        key = item._counted_key(position)
        if key is not None:
            public = key.public_key()
            negated = item._kind == _P2TR and not public.has_even_y()
            add_key_var(points, public.negate() if negated else public)
            keys.append((negated, key))
    if not keys or smallest is None:
        raise ValueError("inputs has no P2TR, P2WPKH, P2SH-P2WPKH or P2PKH input with a compressed key")
    total = _add_keys_var(*points)
    if total is None:
        raise ValueError("inputs have keys that sum to zero")
    factor = _input_hash(smallest, total)
    factors = factor, -factor
    return _sum_of_products(*[value for negated, key in keys for value in (factors[negated], key)])


def send(inputs: Iterable[Input], addresses: Iterable[str], network: str = "main") -> list[bytes]:
    """A 32-byte taproot output key for each address, in order. Use all of them, with exactly these inputs."""
    if isinstance(addresses, str):
        raise TypeError("addresses must be a list of addresses")
    decoded: dict[str, tuple[PublicKey, PublicKey]] = {}
    groups: dict[PublicKey, list[tuple[int, PublicKey]]] = {}
    outputs = []
    for position, address in enumerate(limited(addresses, MAX_OUTPUTS, "addresses")):
        require(address, str, "each of addresses")
        if address not in decoded:
            decoded[address] = decode_address(address, network)
        scan, spend = decoded[address]
        group = groups.setdefault(scan, [])
        if len(group) == K_MAX:
            raise ValueError("addresses must have at most %d with the same scan key" % K_MAX)
        group.append((position, spend))
        outputs.append(b"")
    shared = bytearray(33)
    try:
        with _sender_secret(inputs) as secret:
            for scan, group in groups.items():
                _share(secret, scan, shared)
                for k, (position, spend) in enumerate(group):
                    with _output_tweak(shared, k) as tweak:
                        outputs[position] = spend.tweak_add(tweak).xonly()
    finally:
        wipe(shared)
    return outputs


class Payment(Wiping):
    """A found output: its x-only key, its place in the outputs, its label or None, and the tweak that spends it."""

    def __init__(self, output: bytes, index: int, label: int | None, tweak: Scalar) -> None:
        self.output = output
        self.index = index
        self.label = label
        self.tweak = tweak

    def private_key(self, spend_key: PrivateKey) -> PrivateKey:
        """The key that signs for this output as it is, with no further taproot tweak."""
        require(spend_key, PrivateKey, "spend_key")
        key = spend_key.tweak_add(self.tweak)
        try:
            if key.public_key().xonly() != self.output:
                raise ValueError("spend_key is not the one that was paid")
        except BaseException:
            key.wipe()
            raise
        return key

    def wipe(self) -> None:
        """Clear the tweak, which links the output to the address."""
        self.tweak.wipe()


class Receiver:
    """Makes addresses and finds payments. It borrows `scan_key`, and always looks for change."""

    def __init__(
        self, scan_key: PrivateKey, spend: PublicKey | Buffer, labels: Iterable[int] = (), network: str = "main"
    ) -> None:
        require(scan_key, PrivateKey, "scan_key")
        self._prefix = _prefix(network)
        self._scan_key = scan_key
        self._spend = as_public_key(spend, "spend")
        self._label_points: list[PublicKey] = []
        self._labels: dict[bytes, tuple[int, PublicKey]] = {}  # by x
        self._change = self._add_label(CHANGE)
        for label in limited(labels, MAX_LABELS, "labels"):
            self._add_label(label)

    def _label_tweak(self, label: int) -> PrivateKey:
        return _hash_to_key(b"BIP0352/Label", self._scan_key, None, label.to_bytes(4, "big"))

    def _add_label(self, label: int) -> PublicKey:
        require_int(label, 0xFFFFFFFF, "label")
        with self._label_tweak(label) as tweak:
            point = tweak.public_key()
        x = point.xonly()
        if x not in self._labels:
            if len(self._labels) > MAX_LABELS:
                raise ValueError("a receiver has at most %d labels" % MAX_LABELS)
            self._label_points.append(point)
            self._labels[x] = label, point
        return point

    def _address(self, label_point: PublicKey | None) -> str:
        spend = _add_keys_var(self._spend, label_point)
        if spend is None:
            raise ValueError("the label cancels the spend key")
        return _encode(self._prefix, self._scan_key.public_key(), spend)

    def address(self, label: int | None = None) -> str:
        """An address to hand out. Its label is looked for from now on; give it to later receivers too."""
        if label == CHANGE:
            raise ValueError("label 0 is for change and must not be handed out; see change_address()")
        return self._address(None if label is None else self._add_label(label))

    def change_address(self) -> str:
        """The address for the wallet's own change."""
        return self._address(self._change)

    def scan(self, inputs: Iterable[Input], outputs: Iterable[Buffer | None]) -> list[Payment]:
        """The payments in one transaction. `outputs` are its taproot output keys, with None for any other output."""
        remaining = _positions(outputs)
        found = _input_sum(inputs) if remaining else None
        if found is None:
            return []
        with _sum_of_products(found[1], self._scan_key) as secret:
            return self._search(secret, found[0], remaining)

    def scan_tweaks(
        self, transactions: Iterable[tuple[PublicKey | Buffer, Iterable[Buffer | None]]]
    ) -> Iterator[tuple[int, Payment]]:
        """The fast path, over pairs of `tweak_point` and outputs. Yields each payment with its pair's position."""
        for position, (point, outputs) in enumerate(limited(transactions, MAX_TRANSACTIONS, "transactions")):
            remaining = _positions(outputs)
            if remaining:
                for payment in self._search(self._scan_key, as_public_key(point, "tweak point"), remaining):
                    yield position, payment

    def candidates(self, point: PublicKey | Buffer) -> list[bytes]:
        """The output keys of which a paying transaction with this `tweak_point` has at least one, for block filters."""
        shared = bytearray(33)
        try:
            _share(self._scan_key, as_public_key(point, "point"), shared)
            with _output_tweak(shared, 0) as tweak:
                base = self._spend.tweak_add(tweak)
        finally:
            wipe(shared)
        return [base.xonly()] + [x for x, _ in _sums(base, None, self._label_points)]

    def _search(self, secret: Scalar | PrivateKey, point: PublicKey, remaining: dict[bytes, int]) -> list[Payment]:
        payments: list[Payment] = []
        shared = bytearray(33)
        try:
            _share(secret, point, shared)
            while remaining and len(payments) < K_MAX:
                with _output_tweak(shared, len(payments)) as tweak:
                    # The steps are called in turn, not nested, since each Python frame takes C stack.
                    base, labels = self._spend.tweak_add(tweak), self._label_points
                    if len(labels) > _LABELS_FOR_ONE_OUTPUT * len(remaining):
                        labels = self._likely_labels(base, remaining)
                    match = self._first_match(base.xonly(), _sums(base, remaining, labels), remaining)
                    if match is None:
                        break
                    output, label = match
                    payments.append(Payment(output, remaining.pop(output), label, self._full_tweak(tweak, label)))
        except BaseException:
            for payment in payments:
                payment.wipe()
            raise
        finally:
            wipe(shared)
        return payments

    def _full_tweak(self, tweak: PrivateKey, label: int | None) -> Scalar:
        if label is None:
            return Scalar(tweak)
        with self._label_tweak(label) as label_tweak:
            return _sum_of_products(ONE, label_tweak, tweak)

    def _first_match(
        self, plain: bytes, labelled: list[tuple[bytes, PublicKey]], remaining: dict[bytes, int]
    ) -> tuple[bytes, int | None] | None:
        best: tuple[bytes, int | None] | None = (plain, None) if plain in remaining else None
        for x, point in labelled:
            if best is None or remaining[x] < remaining[best[0]]:
                best = x, self._labels[point.xonly()][0]
        return best

    def _likely_labels(self, base: PublicKey, outputs: Iterable[bytes]) -> list[PublicKey]:
        """The labels with the x of ±output − base."""
        labels, opposite = [], base.negate()
        for output in outputs:
            point = _point_or_none(output, 32)
            if point is not None:
                for x, _ in _find_sums_var(opposite, self._labels, point, point.negate()):
                    labels.append(self._labels[x][1])
        return labels


def _sums(base: PublicKey, wanted: dict[bytes, int] | None, points: list[PublicKey]) -> list[tuple[bytes, PublicKey]]:
    found = []
    for start in range(0, len(points), _SUMS_AT_ONCE):
        found += _find_sums_var(base, wanted, *points[start : start + _SUMS_AT_ONCE])
    return found


def _positions(outputs: Iterable[Buffer | None]) -> dict[bytes, int]:
    positions: dict[bytes, int] = {}
    for index, output in enumerate(limited(outputs, MAX_OUTPUTS, "outputs")):
        if output is not None:
            positions.setdefault(as_bytes(output, "each of outputs", 32), index)
    return positions
