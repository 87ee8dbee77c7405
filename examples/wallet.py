"""Shows what a PSBT pays, and signs its segwit and taproot inputs with embit.

Copy embit to the board first, as docs/embit.md shows. Then:

microsecp run examples/wallet.py
"""

from embit.bip32 import HDKey
from embit.psbt import PSBT

from microsecp import address, bip39, hashes

# Anyone can read this phrase, and the coins below never existed. Put your own here.
PHRASE = "abandon abandon abandon abandon abandon abandon abandon abandon abandon abandon abandon about"
NETWORK = "test"
UNSIGNED = (
    "cHNidP8BAKYCAAAAAgiDpNMEZaHSZD75ZcZfl9ip3qc8vTmdt78Y9jpetPNPAAAAAAD/////CIOk0wRlodJkPvllxl+X2Knepzy9OZ23vxj2"
    "Ol60808BAAAAAP////8C+CQBAAAAAAAiUSD30LT/yM2bwZsfRi4ZstuQ7NMdyd99Bz5IMHz8UpnsB8BdAAAAAAAAFgAULzSqHPAKU7BVopGg"
    "On1F8KaYi1IAAAAAAAEAfQIAAAABEREREREREREREREREREREREREREREREREREREREREREAAAAAAP////8CYOoAAAAAAAAWABTQxKPvCemX"
    "tumeOX5Rj+PkGhGMoUCcAAAAAAAAIlEgO4KysqkYUxXab4DaXwbQRA2KXhRX+pM4fC2RnIbsh4YAAAAAAQEfYOoAAAAAAAAWABTQxKPvCemX"
    "tumeOX5Rj+PkGhGMoSIGAuerJTe11J6XAwmq4G6eSfNs4cn+u9ROyODRzKC0+cMZGHPF2gpUAACAAQAAgAAAAIAAAAAAAAAAAAABAH0CAAAA"
    "ARERERERERERERERERERERERERERERERERERERERERERAAAAAAD/////AmDqAAAAAAAAFgAU0MSj7wnpl7bpnjl+UY/j5BoRjKFAnAAAAAAA"
    "ACJRIDuCsrKpGFMV2m+A2l8G0EQNil4UV/qTOHwtkZyG7IeGAAAAAAEBK0CcAAAAAAAAIlEgO4KysqkYUxXab4DaXwbQRA2KXhRX+pM4fC2R"
    "nIbsh4YhFlU1XKg8lz8dl84OOEPIXXiQWvFrTcUxvEiOVyEtIwEWGQBzxdoKVgAAgAEAAIAAAACAAAAAAAAAAAABFyBVNVyoPJc/HZfODjhD"
    "yF14kFrxa03FMbxIjlchLSMBFgAAIgIDXUnszVTQCZ5DZ2J3x6bUYl1hHaiKXfSb+VF6d5Gnd6UYc8XaClQAAIABAACAAAAAgAEAAAAAAAAA"
    "AA=="
)

psbt = PSBT.from_string(UNSIGNED)
# Amounts come from the whole transactions that the inputs spend, checked against their ids, so the fee cannot be a lie.
psbt.verify()
spent = sum(each.non_witness_utxo.vout[each.vout].value for each in psbt.inputs)

# A real wallet shows this on its own screen, and waits for a button.
for output in psbt.outputs:
    print("pay", output.value, "sat to", address.from_script(output.script_pubkey.data, NETWORK))
print("fee", spent - sum(output.value for output in psbt.outputs), "sat")

seed = bip39.seed(PHRASE)
root = HDKey.from_seed(seed)
hashes.wipe(seed)

print("signatures:", psbt.sign_with(root))
print(psbt.to_string())
