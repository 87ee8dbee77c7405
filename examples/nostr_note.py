"""Signs a Nostr note and prints the message that publishes it to a relay.

microsecp run examples/nostr_note.py --port emu:rv32
"""

import json
import time

from microsecp import nostr

# Anyone can read this key. Put your own nsec here.
NSEC = "nsec13d2q4th4230n9e2fw76gcwzd4qpytu4n853z85mdekqyzcd5j78spv8yvg"
NOTE = 'Signed on a microcontroller ⚡ with "microsecp"'
TAGS = [["t", "micropython"]]


def unix_time() -> int:
    """Some boards count from 2000. Set the clock first, with ntptime for example: relays refuse a wrong date."""
    return int(time.time()) + (946_684_800 if time.gmtime(0)[0] == 2000 else 0)


with nostr.from_nsec(NSEC) as key:
    event = nostr.sign_event(key, unix_time(), 1, NOTE, TAGS)

print(json.dumps(["EVENT", event]))
