import protocol_reference as model
import reference as ref

from support.batch import assert_results
from support.protocols import Random, flip_bit, read_csv, rounds, sample, unhex

VERIFY = """
from microsecp import batch
run = lambda items, memory: batch.verify_schnorr(iter(items), memory)
"""


def test_bip340_vectors_alone_and_among_valid_signatures(board, target, vectors):
    rows = read_csv(vectors / "bip-0340/test-vectors.csv")
    items = [tuple(unhex([row["public key"], row["signature"], row["message"]])) for row in rows]
    verdicts = [row["verification result"] == "TRUE" for row in rows]
    valid = [item for item, verdict in zip(items, verdicts, strict=True) if verdict]
    cases = [(valid, 32768, True), ([], 4096, True)]
    for item, verdict in sample(zip(items, verdicts, strict=True), target):
        cases += [([item], 4096, verdict), ([item], 8000, verdict), ([valid[0], item, valid[1]], 32768, verdict)]
    assert_results(board, VERIFY, cases)


def signed(rng, count):
    secrets = [rng.secret() for _ in range(3)]  # so that keys repeat
    messages = [(rng.choice(secrets), rng.randbytes(rng.randrange(40))) for _ in range(count)]
    return [(model.x_of(ref.multiply(key)), ref.sign_schnorr(key, message), message) for key, message in messages]


def with_s_shifted(item, amount):
    return item[0], item[1][:32] + ref.encode((ref.number(item[1][32:]) + amount) % ref.N), item[2]


def test_one_bad_signature_fails_the_batch_wherever_it_is(board, target):
    rng, cases = Random(340), []
    for _ in rounds(target, 8):
        items, memory = signed(rng, rng.randint(2, 7)), rng.choice([4096, 7000, 9000, 32768])
        cases += [(items, memory, True), (items + items[:1], memory, True)]
        for i, (key, signature, message) in sample(enumerate(items), target):
            cases.append(([*items[:i], (key, flip_bit(signature, rng), message), *items[i + 1 :]], memory, False))
        # Errors that would cancel if the signatures had equal weights.
        for rest in items[2:], []:
            pair = [with_s_shifted(items[0], 1), with_s_shifted(items[1], -1)]
            cases.append((rest + pair, 32768, False))
    assert_results(board, VERIFY, cases)


def test_sums_agree_with_the_reference_under_any_budget(board, target):
    function = """
    from microsecp import batch
    def point(data, i):
        return Point.infinity() if data is None else (PublicKey(data), Point(PublicKey(data)) + Point.infinity())[i % 2]
    def run(terms, g, memory):
        terms = [(Scalar(k), point(data, i)) for i, (k, data) in enumerate(terms)]
        total = batch.multiply_sum_var(terms, None if g is None else Scalar(g), memory)
        return None if total.is_infinity() else total.to_bytes()
    """
    rng = Random(5)
    p, q = ref.multiply(rng.secret()), ref.multiply(rng.secret())
    sums = [([], None), ([], 5), ([(7, p), (7, p)], None), ([(7, p), (ref.N - 7, p)], 0), ([(ref.N - 3, ref.G)], 3)]
    for _ in rounds(target):
        scalars = [0, 1, ref.N - 1, 2**128 - 1, 2**128, rng.getrandbits(128)] + [rng.secret() for _ in range(6)]
        points = [None, ref.G, p, ref.multiply(-1, p), q, ref.multiply(rng.secret())]
        sums.append(([(rng.choice(scalars), rng.choice(points)) for _ in range(rng.randint(1, 9))], rng.secret()))
    cases = []
    for terms, g in sums:
        total = model.sum_of_multiples([*terms, (g or 0, ref.G)])
        encoded = [(k, point and ref.compress(point)) for k, point in terms]
        cases += [(encoded, g, memory, total and ref.compress(total)) for memory in (4096, 32768)]
    assert_results(board, function, cases)
