"""The chat page's own words: `{key}` in index.html, and `_("key")` in its scripts."""

import html
import json

from core.i18n import N_, catalog, languages

WORDS = {
    "skip": N_("Skip to the message box"),
    "budgets": N_("Your budgets"),
    "new": N_("New conversation"),
    "recent": N_("Recent"),
    "theme": N_("Switch theme"),
    "conversation": N_("Conversation"),
    "welcome": N_("A budget that adds up, {em}to\xa0the\xa0cent.{end_em}"),
    "lead": N_(
        "Give a total, what must be paid, and what you would like. Allot works out the plan, and says how"
        " far short any wish fell and why."
    ),
    "prose_example": N_(
        "We have $18,000 for an offsite for 22 people. The venue is 6,000, dinner ideally 85 a head, and "
        "the rest goes on activities."
    ),
    "examples": N_("Examples to try"),
    "own_words": N_("Say it in your own words"),
    "month": N_("Plan a month"),
    "projects": N_("Choose between projects"),
    "impossible": N_("Mend an impossible budget"),
    "trim": N_("Trim a spreadsheet"),
    "by_form": N_("Fill in a form"),
    "help": N_("See what you can say"),
    "no_key": N_("To use plain language too, start Allot with {setting} set."),
    "thinking": N_("Working it out…"),
    "composer": N_("Write to Allot"),
    "remove_file": N_("Remove the file"),
    "message": N_("Message"),
    "attach": N_("Attach a spreadsheet"),
    "send": N_("Send"),
    "keys": N_("Enter sends, Shift+Enter adds a line. Paste cells, or drop a CSV, XLSX or ODS file."),
    "touch_keys": N_("Enter adds a line, and the arrow sends."),
    "stop": N_("Stop"),
    "open": N_("Open"),
    "rename": N_("Rename {title}"),
    "erase": N_("Erase {title}"),
    "rename_title": N_("Rename this budget"),
    "name": N_("Name"),
    "save": N_("Save"),
    "no_script": N_("This page needs JavaScript."),
    "no_reply": N_("That needed no reply."),
    "ask_change": N_("Ask for a change…"),
    "write_budget": N_("Write your budget…"),
    "one_file": N_("Attach one spreadsheet at a time."),
    "too_long": N_("A message can be {limit} characters long. Attach the cells as a file instead."),
    "too_large": N_("{file} is larger than the limit of {megabytes} MB."),
    "unopened": N_("{file} could not be opened."),
    "attached": N_("Attached {file}."),
    "cancel": N_("Cancel"),
    "working": N_("Working…"),
    "choose": N_("Choose…"),
    "you": N_("You:"),
    "replied": N_("Allot replied."),
    "line": N_("Line"),
    "amount": N_("Amount"),
    "share": N_("Share"),
    "note": N_("Note"),
    "plan": N_("Plan"),
    "use_example": N_("Put this in the message box"),
    "download": N_("Download"),
    "show_more": N_("Show {number} more"),
    "needs_token": N_("This Allot needs a token"),
    "proceed": N_("Continue"),
    "token": N_("Token"),
    "token_hint": N_("The value of ALLOT_API_TOKEN. It is kept until you close this tab."),
    "wrong_token": N_("That is not the token."),
    "no_token": N_("This Allot answers only with its token."),
    "unreachable": N_("Allot cannot be reached. Check that it is running, then try again."),
    "no_answer": N_("Allot did not answer (HTTP {status})."),
}
_MARKUP = {"em": "<em>", "end_em": "</em>", "setting": "<code>ANTHROPIC_API_KEY</code>"}


def _translated(language: str) -> dict[str, str]:
    return {key: catalog(language).gettext(template) for key, template in WORDS.items()}


def worded_page(source: str, language: str) -> str:
    used = {key: text for key, text in _translated(language).items() if f"{{{key}}}" in source}
    words = {key: html.escape(text).format(**_MARKUP) for key, text in used.items()}
    return source.format(language=language, **words)


def words_script() -> str:
    return f"export default {json.dumps({each: _translated(each) for each in languages()})};"
