"""What Discord accepts in a message or a modal, and what a person sees of one. Written from its docs."""

import re

EPHEMERAL, LOADING, COMPONENTS_V2, HAS_THREAD = 1 << 6, 1 << 7, 1 << 15, 1 << 5
ROW, BUTTON, SELECT, INPUT, TEXT, GALLERY, FILE, CONTAINER, LABEL = 1, 2, 3, 4, 10, 12, 13, 17, 18
MAX_FILE = 10 * 2**20

_LITERAL = re.compile(r"\\([^0-9A-Za-z\s])|`([^`\n]+)`")
_LIVE = re.compile(
    r"@everyone|@here|<(?:@[!&]?|#|t:|a?:\w+:|/[\w ]+:)\d+|:\w+:"
    r"|\w+://\S+|\[[^\]]*\]\(\S*|discord\.gg/|<\S+@\S+>"
)
_MARKUP = re.compile(r"^(?:#{1,3}|-#|>) |\*\*|__", re.MULTILINE)


def walk(components):
    for component in components:
        yield component
        yield from walk(component.get("components", []))
        yield from walk([component[key] for key in ("component", "accessory") if key in component])


def of_type(payload, kind):
    return [component for component in walk(payload.get("components") or []) if component["type"] == kind]


def markup(payload):
    return "\n".join(filter(None, [payload.get("content"), *(t["content"] for t in of_type(payload, TEXT))]))


def _outside_literals(text, outside, inside):
    parts, at = [], 0
    for found in _LITERAL.finditer(text):
        parts += [text[at : found.start()], found[1] or found[2]]
        at = found.end()
    literals = iter(parts[1::2])
    joined = outside("\0".join([*parts[::2], text[at:]]))
    return re.sub("\0", lambda _: inside(next(literals)), joined)


def visible(payload):
    """The text as drawn: Allot's markup taken out, escapes resolved."""
    return _outside_literals(markup(payload), lambda text: _MARKUP.sub("", text), str).replace("\u200b", "")


def live(payload):
    """Every ping, link, emoji or timestamp that Discord would make of the text."""
    text = markup(payload)
    # The server looks for pings in the raw text, where a backslash stops nothing.
    pings = re.findall(r"@everyone|@here|<@[!&]?\d{17,20}>", text)
    return pings + _LIVE.findall(_outside_literals(text, str, lambda _: "\0"))


def formatting(text):
    """The marks in some markup that would format it."""
    bare = re.sub(r"\\[^0-9A-Za-z\s]", "\0", text)
    return re.findall(r"[*_~|`]|^[^\S\n]*(?:[-+#>]|\d+[.)])", bare, re.MULTILINE)


def _within(text, least, most):
    return least <= len((text or "").strip()) and len(text or "") <= most


def message_faults(payload, files=None):
    """Why Discord would refuse this message. `files` maps each upload's name to its bytes."""
    files = files or {}
    everything = list(walk(payload.get("components") or []))
    custom_ids = [component["custom_id"] for component in everything if "custom_id" in component]
    ids = [component["id"] for component in everything if component.get("id")]
    texts = [component["content"] for component in of_type(payload, TEXT)]
    media = [c["file"]["url"] for c in of_type(payload, FILE)]
    media += [item["media"]["url"] for c in of_type(payload, GALLERY) for item in c["items"]]
    v2 = bool(payload.get("flags", 0) & COMPONENTS_V2)
    holds = {
        "it is not empty": (payload.get("content") or "").strip() or everything or files,
        "content is at most 2,000": len(payload.get("content") or "") <= 2000,
        "a nonce is at most 25": len(payload.get("nonce", "")) <= 25,
        "layout components have their flag": v2 or not texts,
        "the flag excludes content and embeds": not (
            v2 and (payload.get("content") or payload.get("embeds"))
        ),
        "at most 40 components": len(everything) <= 40,
        "text is at most 4,000 in all": sum(map(len, texts)) <= 4000,
        "no text is blank": all(text.strip() for text in texts),
        "a row has 1 to 5 buttons": all(1 <= len(row["components"]) <= 5 for row in of_type(payload, ROW)),
        "a container is not empty": all(each["components"] for each in of_type(payload, CONTAINER)),
        "a label is 1 to 80": all(_within(button.get("label"), 1, 80) for button in of_type(payload, BUTTON)),
        "a custom id is 1 to 100": all(_within(custom_id, 1, 100) for custom_id in custom_ids),
        "custom ids are unique": len(set(custom_ids)) == len(custom_ids),
        "ids are unique and of 32 bits": len(set(ids)) == len(ids) and all(0 < id < 2**31 for id in ids),
        "at most 10 files": len(files) <= 10,
        "a file is at most 10 MiB": all(len(data) <= MAX_FILE for data in files.values()),
        "a request is at most 25 MiB": sum(map(len, files.values())) <= 25 * 2**20,
        "every file is shown": not v2 or sorted(media) == sorted(f"attachment://{name}" for name in files),
        "file names are plain": not v2 or all(re.fullmatch(r"[A-Za-z0-9._-]+", name) for name in files),
        "alt text is at most 1,024": all(
            len(each.get("description") or "") <= 1024 for each in payload.get("attachments") or []
        ),
    }
    return [rule for rule, held in holds.items() if not held]


def choice_faults(choices):
    holds = {
        "at most 25 choices": len(choices) <= 25,
        "a name is 1 to 100": all(_within(each["name"], 1, 100) for each in choices),
        "a value is at most 100": all(len(each["value"]) <= 100 for each in choices),
    }
    return [rule for rule, held in holds.items() if not held]


def modal_faults(modal):
    labels = modal["components"]
    holds = {
        "a title is 1 to 45": _within(modal["title"], 1, 45),
        "a custom id is 1 to 100": _within(modal["custom_id"], 1, 100),
        "1 to 5 labels": 1 <= len(labels) <= 5 and all(label["type"] == LABEL for label in labels),
        "a label is 1 to 45": all(_within(label["label"], 1, 45) for label in labels),
        "a description is at most 100": all(_within(label.get("description"), 0, 100) for label in labels),
        "a value is at most 4,000": all(
            _within(each.get("value"), 0, 4000) for each in of_type(modal, INPUT)
        ),
        "a select has 1 to 25 options": all(
            1 <= len(each["options"]) <= 25 for each in of_type(modal, SELECT)
        ),
    }
    return [rule for rule, held in holds.items() if not held]
