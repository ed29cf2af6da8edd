"""`allot eval`, from a file of conversations to its scores."""

from collections.abc import Collection
from pathlib import Path
from tempfile import TemporaryDirectory

from rich.progress import MofNCompleteColumn, Progress

from bot.evaluate import report
from bot.evaluate.cases import load
from bot.evaluate.play import PLATFORM, play_all
from bot.evaluate.stage import Stage
from bot.terminal.draw import show, terminal
from core.agent.contract import ModelCall
from core.app.backend import open_backend
from core.app.services import Solver
from core.conversation.state import ConversationSettings
from core.problem.errors import Mistake, ProblemError
from core.report.errors import error_reply
from core.runtime.ports import Platform
from core.runtime.settings import RuntimeSettings

ALL_RIGHT, SOME_WRONG, BAD_INPUT = 0, 1, 2
_NO_KEY = "There is no model to measure. Set ANTHROPIC_API_KEY, and ANTHROPIC_BASE_URL for another endpoint."


async def run(
    file: Path,
    *,
    solver: Solver,
    call_model: ModelCall | None,
    preferences: ConversationSettings,
    only: Collection[str] = (),
    concurrency: int = 4,
    as_json: bool = False,
) -> int:
    """Print the scores, and give the exit code. The database is a temporary one, never the operator's."""
    try:
        cases = load(file, only)
        if call_model is None:
            raise ProblemError([Mistake(_NO_KEY)])
    except ProblemError as error:
        show(error_reply(error), terminal(stderr=True))
        return BAD_INPUT
    stage = Stage()
    columns = (*Progress.get_default_columns(), MofNCompleteColumn())
    with TemporaryDirectory() as folder, Progress(*columns, console=terminal(stderr=True)) as progress:
        bar = progress.add_task("Turns", total=sum(len(case.turns) for case in cases))
        async with open_backend(
            f"sqlite:///{folder}/eval.sqlite",
            [Platform(PLATFORM, allow_listed=False)],
            solver=solver,
            call_model=call_model,
            conversation_settings=preferences,
            runtime_settings=RuntimeSettings(concurrent_turns=concurrency, drain_seconds=0),
            respond=stage.respond,
        ) as backend:
            played = await play_all(backend, stage, cases, concurrency, lambda: progress.advance(bar))
    if as_json:
        print(report.as_json(preferences.model, played))
    else:
        show(report.details(played), terminal())
        print()
        show(report.scores(preferences.model, played), terminal())
    return ALL_RIGHT if all(turn.right and not turn.invented for turn in played) else SOME_WRONG
