"""DLEQ, the proof of knowledge, anti-exfil signing and Pedersen commitments."""

import coincurve
import protocol_reference as model
import reference as ref

from support.batch import apply, assert_results
from support.protocols import Random, flip_bit, read_csv, rounds, sample, unhex


def point_field(text):
    return bytes(33) if text == "INFINITY" else unhex(text)


def test_dleq_proof_vectors(board, target, vectors):
    function = """
    from microsecp import dleq
    def run(secret, point, message, aux, generator):
        try:
            return dleq.prove(PrivateKey(secret), point, message or None, aux, generator)[1].hex()
        except ValueError:
            return "INVALID"
    """
    fields = "scalar_a", "point_B", "message", "auxrand_r", "point_G"
    rows = read_csv(vectors / "bip-0374/test_vectors_generate_proof.csv")
    cases = [(*(point_field(row[field]) for field in fields), row["result_proof"]) for row in rows]
    assert_results(board, function, sample(cases, target))


def test_dleq_verification_vectors(board, target, vectors):
    function = """
    from microsecp import dleq
    run = lambda a, b, c, proof, message, g: dleq.verify(a, b, c, proof, message or None, g)
    """
    fields = "point_A", "point_B", "point_C", "proof", "message", "point_G"
    rows = read_csv(vectors / "bip-0374/test_vectors_verify_proof.csv")
    cases = [(*(point_field(row[field]) for field in fields), row["result_success"] == "TRUE") for row in rows]
    assert_results(board, function, sample(cases, target))


def forgeries(proof, rng):
    # With both halves zero, the nonce point is infinity.
    return [flip_bit(proof, rng), proof[:32] + ref.encode(ref.N), bytes(64)]


def test_dleq_agrees_with_the_reference(board, target):
    function = """
    from microsecp import dleq
    def run(secret, point, message, proofs):
        key = PrivateKey(secret)
        product, proof = dleq.prove(key, point, message)
        verdicts = [dleq.verify(key.public_key(), point, product, p, message) for p in proofs]
        other = dleq.verify(key.public_key(), point, product.negate(), proof, message)
        return product.to_bytes(), proof, verdicts, other
    """
    rng, cases = Random(374), []
    for _ in rounds(target):
        secret, point, message = rng.secret(), ref.multiply(rng.secret()), rng.choice([None, rng.randbytes(32)])
        proof = model.dleq_prove(secret, point, message or b"")
        expected = ref.compress(ref.multiply(secret, point)), proof, [True, False, False, False], False
        cases.append((ref.encode(secret), ref.compress(point), message, [proof, *forgeries(proof, rng)], expected))
    assert_results(board, function, cases)


def test_proof_of_knowledge_agrees_with_the_reference(board, target):
    function = """
    from microsecp import knowledge
    def run(secret, public, context, aux, generator, proofs):
        verdicts = [knowledge.verify(public, proof, context, generator) for proof in proofs]
        verdicts.append(knowledge.verify(public, proofs[0], context + b"\\0", generator))
        verdicts.append(knowledge.verify(PublicKey(public).negate(), proofs[0], context, generator))
        return knowledge.prove(PrivateKey(secret), context, aux, generator), verdicts
    """
    rng, cases = Random(1), []
    for i in rounds(target):
        secret, context, aux = rng.secret(), rng.randbytes(rng.randrange(80)), rng.randbytes(32)
        base = model.H if i % 2 else ref.G
        proof = model.knowledge_prove(secret, context, aux, base)
        public, generator = ref.compress(ref.multiply(secret, base)), ref.compress(base) if i % 2 else None
        proofs = [proof, *forgeries(proof, rng)]
        cases.append((ref.encode(secret), public, context, aux, generator, proofs, (proof, [True] + [False] * 5)))
    assert_results(board, function, cases)


def test_antiexfil_agrees_with_the_reference(board, target):
    function = """
    from microsecp import antiexfil
    def run(secret, digest, entropy, other):
        key = PrivateKey(secret)
        host = antiexfil.host_commit(entropy)
        signer = antiexfil.signer_commit(key, digest, host)
        signature = antiexfil.sign(key, digest, entropy)
        attempts = [
            (signature, digest, entropy, signer),
            (signature, other, entropy, signer),
            (signature, digest, other, signer),
            (signature, digest, entropy, bytes(33)),
            (key.sign_ecdsa(digest), digest, entropy, signer),  # valid, but with a nonce of the signer's choice
        ]
        # A host that changes its entropy must not get a second signature on the same first nonce.
        attempts.append((antiexfil.sign(key, digest, other), digest, other, signer))
        return (host, signer, signature), [antiexfil.host_verify(key.public_key(), *a) for a in attempts]
    """
    rng, cases = Random(2), []
    for _ in rounds(target):
        secret, digest, entropy = rng.secret(), rng.choice([b"\xff" * 32, rng.randbytes(32)]), rng.randbytes(32)
        expected = model.antiexfil_sign(secret, digest, entropy)
        assert coincurve.PrivateKey.from_int(secret).public_key.verify(ref.der(expected[2]), digest, hasher=None)
        cases.append((ref.encode(secret), digest, entropy, rng.randbytes(32), (expected, [True] + [False] * 5)))
    assert_results(board, function, cases)


def test_pedersen_commitments_agree_with_the_reference_and_balance(board, target):
    function = """
    from microsecp import pedersen
    def run(value, blind, part, part_blind, generator):
        generator = generator or pedersen.H
        whole = pedersen.commit(value, blind, generator)
        with pedersen.sum_blinds([blind], [Scalar(part_blind)]) as rest:
            parts = [pedersen.commit(v, b, generator) for v, b in ((Scalar(part), part_blind), (value - part, rest))]
        opposite = bytes([whole[0] ^ 1]) + whole[1:]
        total = pedersen.from_point(Point(pedersen.to_point(parts[0])) + pedersen.to_point(parts[1]))
        return whole, total, [
            pedersen.verify(whole, value, blind, generator),
            pedersen.balances([whole], parts),
            pedersen.verify(whole, value ^ 1, blind, generator),
            pedersen.verify(opposite, value, blind, generator),
            pedersen.verify(b"\\2" + whole[1:], value, blind, generator),
            pedersen.balances([opposite], parts),
            pedersen.balances([whole], parts[:1]),
        ]
    """
    rng, cases = Random(3), []
    for i in rounds(target):
        value, blind = [(rng.getrandbits(64), rng.secret()), (0, rng.secret()), (2**64 - 1, 0)][i % 3]
        base = ref.multiply(rng.randrange(ref.N)) if i % 2 else model.H
        whole = model.pedersen_commit(value, blind, base)
        split = rng.randint(0, value), ref.encode(rng.randrange(ref.N))
        expected = whole, whole, [True] * 2 + [False] * 5
        cases.append((value, ref.encode(blind), *split, ref.compress(base) if i % 2 else None, expected))
    assert_results(board, function, cases)


def test_pedersen_refuses_what_it_cannot_commit_to(board):
    cases = [(0, bytes(32)), (-1, b"b" * 32), (2**64, b"b" * 32), (1, ref.encode(ref.N)), (b"b" * 32, 1)]
    results = apply(board, "from microsecp.pedersen import commit as run", cases)
    assert [" ".join(result.split()[:3]) for result in results] == [
        "ValueError: a commitment",
        "ValueError: value must",
        "ValueError: value must",
        "ValueError: blind must",
        "TypeError: blind must",
    ]
