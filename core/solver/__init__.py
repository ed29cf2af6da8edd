"""`solve(problem)`: an exact, checked plan, or the reason there is none."""

from core.problem import Problem, Result

__all__ = ["solve"]


def solve(problem: Problem, *, time_limit: float = 10.0) -> Result:
    """Solve in this process. The same problem gives the same plan, unless the time limit cuts it short.

    Raises ProblemError for a problem that its author must mend.
    """
    # Imported here so that a process which only hands problems to workers never loads the solver.
    from core.solver.pipeline import run

    return run(problem, time_limit)
