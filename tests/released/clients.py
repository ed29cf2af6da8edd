"""A running Allot's web page and API, as the frozen conversations use them."""

import base64
import json
import urllib.request
from uuid import uuid4

SLACK_URL = "http://slack.invalid"
"""Stands in the frozen data for the stand-in's address, which is new in every run."""


def post(allot, path, **body):
    headers = {"Content-Type": "application/json"}
    with urllib.request.urlopen(
        urllib.request.Request(allot.url + path, json.dumps(body).encode(), headers)
    ) as answer:
        return json.load(answer)


def api(allot, conversation, message):
    return post(allot, "/api/agent/solve", conversation_id=conversation, message=message)


class Page:
    """A conversation in a browser of its own, so that no standing rule reaches it from another."""

    def __init__(self, allot, name, browser=None):
        self._allot, self._place = allot, {"browser": browser or name, "conversation": name}

    def say(self, text, files=None):
        sent = [{"name": n, "data": base64.urlsafe_b64encode(d).decode()} for n, d in (files or {}).items()]
        return self._send(kind="message", text=text, attachments=sent)

    def press(self, token):
        return self._send(kind="button", token=token)

    def whole(self, reply):
        """A short reply as its Show all button gives it."""
        tokens = [button["token"] for button in reply["buttons"] if button["label"] == "Show all"]
        return self.press(tokens[0]) if tokens else reply

    def form(self, token):
        return post(self._allot, "/chat/form", **self._place, token=token)["form"]

    def history(self):
        return post(self._allot, "/chat/history", **self._place)["exchanges"]

    def _send(self, **message):
        return post(self._allot, "/chat/send", **self._place, id=uuid4().hex, **message)["reply"]


def buttons(reply):
    items = [item for section in reply["sections"] for item in section["items"]]
    return [button for holder in (*items, reply) for button in holder["buttons"]]


def figures(reply):
    return {row["label"].lower(): row["figure"] for row in reply["rows"] if row["role"] != "unallocated"}
