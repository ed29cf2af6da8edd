"""The pages of Add to Slack. Anyone can see them, so they use nothing of the web chat, which is guarded."""

from html import escape
from pathlib import Path

from core.i18n import N_, _, language
from core.report.notices.help import QUICK_EXAMPLE

STYLE = Path(__file__).with_name("pages.css")
STYLE_PATH = "/slack/pages.css"
_PAGE = """<!doctype html>
<html lang="{language}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{title}</title>
<link rel="stylesheet" href="pages.css">
</head>
<body>
<main>
<p class="brand"><svg viewBox="0 0 32 32" aria-hidden="true"><rect width="32" height="32" rx="8"/>
<path d="M9 10h7M9 16h14M9 22h10"/></svg>Allot</p>
<h1>{title}</h1>
{body}
</main>
</body>
</html>
"""
_STALE = (
    N_("This link no longer works"),
    N_("It has been used, is over ten minutes old, or was opened in another browser or without cookies."),
)
_NOT_ADDED = N_("Allot was not added")
_REASONS = {
    "access_denied": (_NOT_ADDED, N_("You cancelled, so nothing was installed.")),
    "invalid_browser": _STALE,
    "invalid_state": _STALE,
}
_OTHERWISE = N_("Slack did not confirm the installation. If this happens again, tell whoever runs Allot.")


def invitation(link: str) -> str:
    return _page(
        _("Budgets that add up to the cent"),
        _text(_("Say what you have and what you want, and Allot works out the plan in a thread.")),
        _example(),
        _button(_("Add to Slack"), link),
        _note(
            _(
                "Allot keeps only its direct messages, its commands and the threads where it is mentioned. "
                "Whoever runs this Allot can read those, and may have Anthropic's Claude read them too."
            )
        ),
    )


def success(name: str, link: str, *, organisation: bool) -> str:
    start = _text(_("In a channel, type {command}, then try this:", command="/invite @Allot"))
    choose = _text(_("Now choose which of the organisation's workspaces get Allot."))
    settings = _(
        "To see or change the currency, language and time zone, send Allot: {command}",
        command="workspace settings",
    )
    return _page(
        _("Allot is now in {workspace}", workspace=name),
        choose if organisation else start + _example(),
        _button(_("Choose workspaces") if organisation else _("Open Slack"), link),
        _note(settings),
    )


def failure(reason: str, again: str) -> str:
    title, why = _REASONS.get(reason, (_NOT_ADDED, _OTHERWISE))
    return _page(_(title), _text(_(why)), _button(_("Start again"), again))


def not_allowed(workspace: str) -> str:
    why = _(
        "This Allot serves only the workspaces on its list. Ask whoever runs it to add {id} to {setting}, "
        "or remove the app from Slack.",
        id=workspace,
        setting="ALLOT_ALLOWED_WORKSPACES",
    )
    return _page(_(_NOT_ADDED), _text(why))


def _page(title: str, *parts: str) -> str:
    return _PAGE.format(language=language(), title=escape(title), body="\n".join(parts))


def _text(words: str) -> str:
    return f"<p>{escape(words)}</p>"


def _note(words: str) -> str:
    return f'<p class="note">{escape(words)}</p>'


def _example() -> str:
    return f"<p><code>@Allot {escape(QUICK_EXAMPLE)}</code></p>"


def _button(label: str, link: str) -> str:
    return f'<p><a href="{escape(link)}">{escape(label)}</a></p>'
