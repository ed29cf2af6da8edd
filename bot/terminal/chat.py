"""`allot chat`: a conversation in the terminal."""

import contextlib
import getpass
import itertools
import os
import re
import uuid
from pathlib import Path
from typing import IO, Any

from rich.console import Console

from bot.terminal.draw import plain, show, terminal
from bot.terminal.forms import fill
from bot.terminal.keyboard import Keyboard
from bot.terminal.source import read_file, refusal
from core.app.backend import Backend
from core.i18n import _, switch_to
from core.incoming import Address, Attachment, Incoming, Person
from core.problem import ProblemError
from core.report.errors import error_reply
from core.report.people import YOU
from core.report.reply import Button, File, Reply
from core.report.strings import aside

PLATFORM = "terminal"
_EXAMPLE = "total 5000; rent 2200; want savings >= 40%; rest fun"
_PATH_AND_WORDS = re.compile(r"""(?:"([^"]+)"|'([^']+)'|((?:\\ |\S)+))\s*(.*)""", re.DOTALL)


async def run(backend: Backend, *, stream: IO[bytes] | None = None, console: Console | None = None) -> None:
    """Talk until the input ends or says /quit. Cancelling it, as Ctrl-C does, loses nothing that was sent."""
    keyboard = Keyboard(stream or os.fdopen(0, "rb", buffering=0, closefd=False), console or terminal())
    chat = _Chat(backend, keyboard)
    chat.say(_("Describe a budget, or try: {example}", example=_EXAMPLE))
    chat.say(_commands(), "dim")
    with contextlib.suppress(EOFError):
        while (typed := await keyboard.message("\n> ")).lower() not in ("/quit", "/exit", "quit", "exit"):
            try:
                await chat.take(typed)
            except ProblemError as error:
                show(error_reply(error), keyboard.console)


def _commands() -> str:
    return aside(
        _("{command} presses a button", command="/1"),
        _("{command} PATH attaches a file", command="/file"),
        _("{command} starts afresh", command="/new"),
        "/help",
        "/quit",
    )


def _fresh_address() -> Address:
    """Each login is a channel with one person in it, as each browser is."""
    thread = uuid.uuid4().hex
    return Address(platform=PLATFORM, workspace="local", channel=_login(), thread=thread, audience="direct")


def _login() -> str:
    try:
        return getpass.getuser()
    except (KeyError, OSError):  # A container's user may have no name.
        return "local"


def _attachment(name: str) -> Attachment:
    path = Path(os.path.expanduser(name))
    return Attachment(name=path.name, data=read_file(path))


class _Chat:
    def __init__(self, backend: Backend, keyboard: Keyboard) -> None:
        self.backend = backend
        self.keyboard = keyboard
        self.console = keyboard.console
        self.address = _fresh_address()
        self.author = Person(id=_login(), name=YOU)
        self.buttons: list[Button] = []
        """Those of the latest reply that had any."""
        self.asked = False
        """Whether the latest reply was a question, so that a bare number answers it."""

    def say(self, text: str, style: str = "") -> None:
        self.console.print(plain(text, style))

    async def take(self, typed: str) -> None:
        command, _space, rest = typed.partition(" ")
        numbered = {str(number): button for number, button in enumerate(self.buttons, start=1)}
        if (typed.startswith("/") or not self.asked) and (button := numbered.get(typed.removeprefix("/"))):
            await self._press(button)
        elif command in ("/file", "/attach"):
            await self._attach(rest.strip())
        elif typed == "/new":
            self.address, self.buttons, self.asked = _fresh_address(), [], False
            self.say(_("This is a new conversation. Type {command} to find earlier ones.", command="plans"))
        elif typed == "/help":
            await self._send(text="help")
            self.say(f"\n{_commands()}", "dim")
        elif command == "/budget":
            await self._send(text=rest or "help")
        elif typed.startswith("/") and typed[1:].isdigit():
            last = len(self.buttons)
            self.say(
                _("The buttons are /1 to /{last}.", last=last) if last else _("There are no buttons yet.")
            )
        elif typed.startswith("/"):
            self.say("\n".join([_("I do not know that command."), _commands()]))
        elif typed:
            await self._send(text=typed)

    async def _press(self, button: Button) -> None:
        if not button.opens_form:
            await self._send(kind="button", token=button.token, text=button.label)
            return
        form = await self.backend.open_form(self.address, self.author, button.token)
        if isinstance(form, Reply):
            self._show(form)
        elif (fields := await fill(form, self.keyboard)) is None:
            self.say(_("Nothing was changed."))
        else:
            await self._send(kind="form", token=form.token, fields=fields)

    async def _attach(self, typed: str) -> None:
        """The path may be in quotes, or have its spaces escaped, as a file dragged into a terminal does."""
        parts = _PATH_AND_WORDS.fullmatch(typed)
        if parts is None:
            example = "/file costs.csv total 5000"
            raise refusal(_("Name the file, then say what to do with it, as in: {example}", example=example))
        name = parts[1] or parts[2] or parts[3].replace("\\ ", " ")
        await self._send(text=parts[4], attachments=[_attachment(name)])

    async def _send(self, **parts: Any) -> None:
        incoming = Incoming(id=uuid.uuid4().hex, address=self.address, author=self.author, **parts)
        with self.console.status(_("Working…")) if self.console.is_terminal else contextlib.nullcontext():
            receipt = await self.backend.receive(incoming)
            answer = await self.backend.answer(receipt.message_id) if receipt else None
        if answer and answer.language:
            switch_to(answer.language)
        if answer and answer.reply:
            self._show(answer.reply)
        else:
            self.say(_("There was nothing to answer or change."), "dim")

    def _show(self, reply: Reply) -> None:
        self.console.print()
        show(reply, self.console, choices=True)
        self.buttons = reply.all_buttons or self.buttons
        self.asked = reply.kind == "question" or (self.asked and reply.kind == "error")
        for file in reply.files:
            try:
                self.say(_("Saved {file}", file=save(file, Path())), "green")
            except OSError as error:
                text = _(
                    "{file} could not be saved in this folder: {reason}.",
                    file=file.name,
                    reason=error.strerror,
                )
                self.say(text, "red")


def save(file: File, folder: Path) -> Path:
    """Under the file's own name, or as `name-2` and so on: never over another file."""
    name = Path(Path(file.name).name or "file")
    paths = (
        folder / (f"{name.stem}-{number}{name.suffix}" if number > 1 else name)
        for number in itertools.count(1)
    )
    while True:
        path = next(paths)
        with contextlib.suppress(FileExistsError), path.open("xb") as out:
            out.write(file.data)
            return path
