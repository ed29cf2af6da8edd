"""Block Kit as Slack treats it: what it refuses, what it shows, and what it turns into a ping or a link."""

import re

from jsonschema import Draft202012Validator

MESSAGE_TEXT = 12_000
"""Slack documents no total, but people report `msg_blocks_too_long` from about here."""


def _string(most):
    return {"type": "string", "minLength": 1, "maxLength": most}


def _list(item, most=None):
    return {"type": "array", "items": item, "minItems": 1} | ({"maxItems": most} if most else {})


def _object(required, optional=None):
    properties = required | (optional or {})
    return {
        "type": "object",
        "properties": properties,
        "required": list(required),
        "additionalProperties": False,
    }


def _typed(**kinds):
    """An object whose `type` picks its (required, optional) properties."""
    cases = [
        {
            "if": {"properties": {"type": {"const": kind}}},
            "then": _object({"type": True} | shape[0], *shape[1:]),
        }
        for kind, shape in kinds.items()
    ]
    return {
        "type": "object",
        "required": ["type"],
        "properties": {"type": {"enum": list(kinds)}},
        "allOf": cases,
    }


_FLAG = {"type": "boolean"}
_ID = _string(255)
_BLOCK_ID = {"block_id": _ID}


def _plain(most):
    return _typed(plain_text=({"text": _string(most)}, {"emoji": _FLAG}))


def _text(most):
    text = {"text": _string(most)}
    return _typed(plain_text=(text, {"emoji": _FLAG}), mrkdwn=(text, {"verbatim": _FLAG}))


_STYLE = {"style": _object({}, dict.fromkeys(["bold", "italic", "strike", "code"], _FLAG))}
_INLINE = _list(
    _typed(
        text=({"text": _string(MESSAGE_TEXT)}, _STYLE),
        link=({"url": _string(3000)}, {"text": _string(MESSAGE_TEXT)} | _STYLE),
        user=({"user_id": _ID},),
        broadcast=({"range": {"enum": ["here", "channel", "everyone"]}},),
    )
)
_RICH = _typed(
    rich_text_section=({"elements": _INLINE},),
    rich_text_quote=({"elements": _INLINE},),
    rich_text_preformatted=({"elements": _INLINE},),
)
_BUTTON = _typed(
    button=(
        {"text": _plain(75)},
        {"action_id": _ID, "value": _string(2000), "style": {"enum": ["primary", "danger"]}},
    )
)
_OPTION = _object({"text": _plain(75), "value": _string(150)})
_CONTROL = _typed(
    plain_text_input=(
        {},
        {"action_id": _ID, "initial_value": _string(3000), "multiline": _FLAG, "placeholder": _plain(150)},
    ),
    static_select=({"options": _list(_OPTION, 100)}, {"action_id": _ID, "initial_option": _OPTION}),
)
_CELL = _typed(raw_text=({"text": _string(MESSAGE_TEXT)},), rich_text=({"elements": _list(_RICH)},))
_COLUMN = _object({}, {"align": {"enum": ["left", "center", "right"]}, "is_wrapped": _FLAG})
TABLE_TEXT = 10_000
_BLOCK = _typed(
    table=({"rows": _list(_list(_CELL, 20), 100)}, _BLOCK_ID | {"column_settings": _list(_COLUMN, 20)}),
    header=({"text": _plain(150)}, _BLOCK_ID),
    divider=({}, _BLOCK_ID),
    section=({"text": _text(3000)}, _BLOCK_ID | {"fields": _list(_text(2000), 10), "accessory": _BUTTON}),
    context=({"elements": _list(_text(3000), 10)}, _BLOCK_ID),
    actions=({"elements": _list(_BUTTON, 25)}, _BLOCK_ID),
    rich_text=({"elements": _list(_RICH)}, _BLOCK_ID),
    input=(
        {"label": _plain(2000), "element": _CONTROL},
        _BLOCK_ID | {"hint": _plain(2000), "optional": _FLAG},
    ),
)
_MESSAGE = Draft202012Validator(_list(_BLOCK, 50))
_EXTRAS = {"callback_id": _ID, "private_metadata": {"type": "string", "maxLength": 3000}}
_VIEW = Draft202012Validator(
    _typed(
        home=({"blocks": _list(_BLOCK, 100)}, _EXTRAS),
        modal=(
            {"title": _plain(24), "blocks": _list(_BLOCK, 100)},
            _EXTRAS | {"submit": _plain(24), "close": _plain(24)},
        ),
    )
)


def _nodes(value):
    if isinstance(value, dict):
        yield value
        value = list(value.values())
    if isinstance(value, list):
        for part in value:
            yield from _nodes(part)


def _schema_faults(validator, value):
    return [f"{error.json_path}: fails {error.validator}" for error in validator.iter_errors(value)]


def _clashes(blocks):
    groups = [[block.get("block_id") for block in blocks]]
    groups += [[e.get("action_id") for e in b["elements"]] for b in blocks if b["type"] == "actions"]
    faults = [f"repeated id {id_}" for ids in groups for id_ in set(ids) if id_ and ids.count(id_) > 1]
    strays = [n for n in _nodes(blocks) if "initial_option" in n and n["initial_option"] not in n["options"]]
    return faults + ["initial_option is not among the options"] * len(strays)


def message_faults(blocks):
    """Why Slack would answer `invalid_blocks`."""
    return _schema_faults(_MESSAGE, blocks) or _clashes(blocks) or _table_faults(tables(blocks))


def tables(blocks):
    """Each table block, as rows of its cells' texts."""
    found = (block["rows"] for block in blocks if block["type"] == "table")
    return [[[block_text(cell) for cell in row] for row in rows] for rows in found]


def _table_faults(found):
    size = sum(len(cell) for rows in found for row in rows for cell in row)
    return ["only_one_table_allowed"] * (len(found) > 1) + ["a table is too long"] * (size > TABLE_TEXT)


def view_faults(view):
    if faults := _schema_faults(_VIEW, view):
        return faults
    has_input = any(block["type"] == "input" for block in view["blocks"])
    unsubmittable = view["type"] == "modal" and has_input and "submit" not in view
    faults = ["a modal with inputs needs `submit`"] * unsubmittable
    return _clashes(view["blocks"]) + faults + ["only a message takes a table"] * len(tables(view["blocks"]))


def too_long(blocks):
    return sum(len(n["text"]) for n in _nodes(blocks) if isinstance(n.get("text"), str)) > MESSAGE_TEXT


def unescape(text):
    return text.replace("&lt;", "<").replace("&gt;", ">").replace("&amp;", "&")


def block_text(block):
    """What a person reads in one block, buttons left out."""
    if block["type"] == "rich_text":
        parts = ("".join(e.get("text", e.get("url", "")) for e in p["elements"]) for p in block["elements"])
        return "\n".join(parts)
    if block["type"] == "raw_text":
        return block["text"]
    if block["type"] == "table":
        return "\n".join("  ".join(row).rstrip() for row in tables([block])[0])
    if block["type"] == "context":
        return " ".join(element["text"] for element in block["elements"])
    return block["text"]["text"] if "text" in block else ""


def visible_text(blocks):
    return "\n".join(filter(None, map(block_text, blocks)))


def buttons(blocks):
    return [(block, node) for block in blocks for node in _nodes(block) if node.get("type") == "button"]


_TOKEN = r"<[^<>\s][^<>]*>"
_MARKUP = r"|\*[^*\n]+\*|\b_[^_\n]+_\b|~[^~\n]+~|`[^`]+`"
_BARE_LINK = r"|https?://\S+"
_BARE_PING = r"|@(?:here|channel|everyone)\b"


def live(payload):
    """Each ping, link or piece of markup that Slack would make of a message."""
    pattern = _TOKEN
    pattern += _MARKUP * (payload.get("mrkdwn", True) is not False)
    pattern += _BARE_LINK * (payload.get("parse") != "none")
    pattern += _BARE_PING * bool(payload.get("link_names"))
    found = re.findall(pattern, payload.get("text") or "")
    for node in _nodes(payload.get("blocks")):
        if node.get("type") == "mrkdwn":
            parsed = "" if node.get("verbatim") else _BARE_LINK + _BARE_PING
            found += re.findall(_TOKEN + _MARKUP + parsed, node["text"])
        elif node.get("type") in ("link", "user", "broadcast"):
            found.append(node.get("url") or node.get("user_id") or node["range"])
    return found
