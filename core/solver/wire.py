"""How a pool and its own workers frame what they send each other."""

import pickle
from struct import Struct

HEADER = Struct("!Q")


def frame(message: object) -> bytes:
    data = pickle.dumps(message)
    return HEADER.pack(len(data)) + data
