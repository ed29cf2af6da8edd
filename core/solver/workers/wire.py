"""What a pool and its own workers send each other."""

import pickle
from fractions import Fraction
from struct import Struct
from typing import NamedTuple

from core.problem import Problem

HEADER = Struct("!Q")


class Job(NamedTuple):
    problem: Problem
    time_limit: float
    language: str
    """The caller's, in which to word mistakes."""
    why: str | None
    draft: list[Fraction] | None = None
    """A killed worker's last step, which is only to be rounded and checked."""
    quick: bool = False
    """Answer in full within `time_limit`, or not at all."""


def frame(message: object) -> bytes:
    data = pickle.dumps(message)
    return HEADER.pack(len(data)) + data
