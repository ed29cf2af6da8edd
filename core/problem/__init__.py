"""A budget problem and its answer, as data."""

from core.problem.errors import ProblemError
from core.problem.model import Problem
from core.problem.result import Result

__all__ = ["Problem", "ProblemError", "Result"]
