// The private members of `_microsecp_hashes` that `nostr` and `bip324` are built on.
#ifndef MSECP_MESSAGES_H
#define MSECP_MESSAGES_H

#define MSECP_MESSAGE_MEMBERS(FUNCTION, CLASS)

#endif
