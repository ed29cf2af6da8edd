"""The stand-in's workspace, and the Web API methods that act on it. Nothing here touches a socket."""

import itertools
import json
import time
from collections import defaultdict
from dataclasses import dataclass, field

from bot.slack.manifest import manifest
from tests.support import slack_blocks

TEAM, BOT_USER, BOT_ID = "T0TEAM", "U0ALLOT", "B0ALLOT"
ANA, BEN = "U0ANA", "U0BEN"
CHANNEL = "C0BUDGET"
OUTSIDE = "C0OUTSIDE"
"""A public channel that Allot is not in. It is in every other channel whose id starts with C or G."""
HIDDEN = "G0HIDDEN"
"""A private channel that Allot is not in."""
GROUP = "C0GROUP"
"""A group direct message with Allot in it. Its id is like a channel's."""
BOT_TOKEN, APP_TOKEN, SIGNING_SECRET = "xoxb-stand-in", "xapp-stand-in", "stand-in-secret"

_SCOPES = {
    "chat.postMessage": "chat:write",
    "chat.postEphemeral": "chat:write",
    "reactions.add": "reactions:write",
    "reactions.remove": "reactions:write",
    "users.info": "users:read",
    "files.info": "files:read",
    "files.getUploadURLExternal": "files:write",
    "files.completeUploadExternal": "files:write",
}
HISTORY = {
    "channel": "channels:history",
    "group": "groups:history",
    "im": "im:history",
    "mpim": "mpim:history",
}
_LISTED = {
    "public_channel": ("channel", "channels:read"),
    "private_channel": ("group", "groups:read"),
    "mpim": ("mpim", "mpim:read"),
}
NEEDED_SCOPES = {
    *_SCOPES.values(),
    *HISTORY.values(),
    *(scope for _, scope in _LISTED.values()),
    "app_mentions:read",
    "commands",
}
"""What Slack demands for the calls, events and command that it serves here. Any other call is refused."""


def dm(user):
    """The id of a person's direct conversation with Allot."""
    return f"D{user[1:]}"


def channel_type(channel):
    return "mpim" if channel == GROUP else {"C": "channel", "G": "group", "D": "im"}[channel[0]]


class Refusal(Exception):
    def __init__(self, error, **more):
        self.body = {"ok": False, "error": error, **more}


@dataclass
class Upload:
    id: str
    name: str
    data: bytes | None = None
    length: int = 0
    alt_text: str = ""
    shared: bool = False
    channel: str | None = None
    """Where a person uploaded it. A bot gets only the files of conversations that it is in."""


@dataclass
class Message:
    channel: str
    ts: str
    user: str
    payload: dict
    """What was sent: text, blocks, metadata and flags."""
    thread: str | None = None
    uploads: list[Upload] = field(default_factory=list)
    only_for: str | None = None
    reactions: set[str] = field(default_factory=set)
    at: float = field(default_factory=time.monotonic)

    @property
    def blocks(self):
        return self.payload.get("blocks") or []

    @property
    def text(self):
        """All that a person reads."""
        return slack_blocks.visible_text(self.blocks) or slack_blocks.unescape(self.payload.get("text") or "")

    @property
    def buttons(self):
        return [button["text"]["text"] for _, button in slack_blocks.buttons(self.blocks)]

    @property
    def files(self):
        return {upload.name: upload.data for upload in self.uploads}

    @property
    def live(self):
        return slack_blocks.live(self.payload)


@dataclass
class ResponseUrl:
    user: str
    channel: str
    source: Message | None = None
    uses_left: int = 5
    expires: float = field(default_factory=lambda: time.monotonic() + 30 * 60)


class Workspace:
    """One workspace where Allot is installed from its own manifest."""

    def __init__(self):
        self.url = ""
        self.scopes = set(manifest()["oauth_config"]["scopes"]["bot"])
        self.names = {ANA: "Ana", BEN: "Ben", BOT_USER: "Allot"}
        self.page_size = 200
        self.members = {CHANNEL: {ANA, BEN}, GROUP: {ANA, BEN}}
        self.messages = []
        self.uploads = {}
        self.response_urls = {}
        self.tickets = set()
        self.outsiders = {}
        """The home workspace of each person who is here through Slack Connect."""
        self.triggers = {}
        self.modals = {}
        self.homes = {}
        self.reactions_added = 0
        self._threads = defaultdict(list)
        self._by_ts = {}
        self._numbers = itertools.count(1)
        self._epoch = int(time.time())

    def new_id(self, prefix):
        return f"{prefix}{next(self._numbers):08}"

    def new_ts(self):
        seconds, micros = divmod(next(self._numbers), 10**6)
        return f"{self._epoch + seconds}.{micros:06}"

    def add(self, channel, user, payload, thread=None, ts=None, **more):
        message = Message(channel, ts or self.new_ts(), user, payload, thread, **more)
        self.messages.append(message)
        if not message.only_for:
            self._threads[channel, thread or message.ts].append(message)
            self._by_ts[channel, message.ts] = message
        if user == BOT_USER and not message.only_for:
            self.echo(message)
        return message

    def echo(self, message):
        """Called for each message of Allot's that others can see."""

    def thread(self, ts, channel=CHANNEL):
        """Everyone's messages in a thread, its first included."""
        return list(self._threads.get((channel, ts), []))

    def file_json(self, upload):
        url = f"{self.url}/files-pri/{upload.id}"
        kind = upload.name.rpartition(".")[2].lower()
        described = {"id": upload.id, "name": upload.name, "filetype": kind, "size": upload.length}
        return described | {"mode": "hosted", "is_external": False, "url_private_download": url}

    def message_json(self, message, metadata=False):
        shown = {"type": "message", "user": message.user, "ts": message.ts, "text": ""}
        keys = ["text", "blocks", "attachments"] + ["metadata"] * metadata
        shown |= {key: message.payload[key] for key in keys if message.payload.get(key)}
        if message.thread or len(self._threads.get((message.channel, message.ts), [])) > 1:
            shown["thread_ts"] = message.thread or message.ts
        if message.uploads:
            shown["files"] = [self.file_json(upload) for upload in message.uploads]
        return shown | ({"bot_id": BOT_ID} if message.user == BOT_USER else {})

    def call(self, method, token, args):
        """One Web API call, to the body of its answer."""
        try:
            handler = getattr(self, "_" + method.replace(".", "_"), None)
            if "." not in method or handler is None:
                raise Refusal("unknown_method")
            if token not in (BOT_TOKEN, APP_TOKEN):
                raise Refusal("invalid_auth" if token else "not_authed")
            if (token == APP_TOKEN) != (method == "apps.connections.open"):
                raise Refusal("not_allowed_token_type")
            self._need(_SCOPES.get(method))
            return {"ok": True, **(handler(args) or {})}
        except Refusal as refusal:
            return refusal.body

    def respond(self, key, payload):
        """One use of a response URL. Raises Refusal."""
        url = self.response_urls[key]
        if time.monotonic() > url.expires:
            raise Refusal("expired_url")
        if url.uses_left == 0:
            raise Refusal("used_url")
        url.uses_left -= 1
        self.check(payload)
        if url.source and payload.get("replace_original") is not False:
            url.source.payload = payload
        else:
            only_for = None if payload.get("response_type") == "in_channel" else url.user
            self.add(url.channel, BOT_USER, payload, payload.get("thread_ts"), only_for=only_for)

    def check(self, payload):
        if isinstance(payload.get("blocks"), str):
            payload["blocks"] = json.loads(payload["blocks"])
        blocks = payload.get("blocks")
        if not blocks and not (payload.get("text") or "").strip():
            raise Refusal("no_text")
        if len(payload.get("text") or "") > 40_000:
            raise Refusal("msg_too_long")
        if blocks and (faults := slack_blocks.message_faults(blocks)):
            raise Refusal("invalid_blocks", errors=faults)
        if blocks and slack_blocks.too_long(blocks):
            raise Refusal("msg_blocks_too_long")

    def _need(self, scope):
        if scope and scope not in self.scopes:
            raise Refusal("missing_scope", needed=scope, provided=",".join(sorted(self.scopes)))

    def _member_of(self, channel):
        if channel == OUTSIDE:
            raise Refusal("not_in_channel")
        if channel == HIDDEN or not channel or channel[0] not in "CGD":
            raise Refusal("channel_not_found")
        return channel

    def _auth_test(self, args):
        who = {"team_id": TEAM, "user": "allot", "user_id": BOT_USER, "bot_id": BOT_ID}
        return {"url": "https://example.slack.com/", "team": "Example", **who}

    def _apps_connections_open(self, args):
        self.tickets.add(ticket := self.new_id("ticket-"))
        return {"url": f"{self.url.replace('http', 'ws', 1)}/link?ticket={ticket}"}

    def _users_info(self, args):
        user = args.get("user", "")
        if not user.startswith("U"):
            raise Refusal("user_not_found")
        name = self.names.get(user, user.title())
        profile = {"display_name": name, "real_name": f"{name} Example"}
        return {"user": {"id": user, "name": name.lower(), "profile": profile}}

    def _users_conversations(self, args):
        """Of a person's private conversations, only those that Allot shares."""
        kinds = dict(_LISTED[each] for each in args.get("types", "public_channel").split(","))
        for scope in kinds.values():
            self._need(scope)
        found = [
            {
                "id": id_,
                "name": "mpdm-ana--ben-1" if id_ == GROUP else id_[2:].lower(),
                "is_mpim": id_ == GROUP,
            }
            for id_, people in self.members.items()
            if args.get("user") in people and id_ != HIDDEN and channel_type(id_) in kinds
        ]
        start = int(args.get("cursor") or 0)
        end = start + min(int(args.get("limit", 100)), self.page_size)
        more = {"next_cursor": str(end) if end < len(found) else ""}
        return {"channels": found[start:end], "response_metadata": more}

    def _chat_postMessage(self, args):
        channel = args.get("channel", "")
        channel = self._member_of(dm(channel) if channel.startswith("U") else channel)
        self.check(args)
        thread = args.get("thread_ts")
        if thread and (channel, thread) not in self._threads:
            raise Refusal("invalid_thread_ts")
        message = self.add(channel, BOT_USER, args, thread)
        return {"channel": channel, "ts": message.ts, "message": self.message_json(message)}

    def _chat_postEphemeral(self, args):
        channel = self._member_of(args.get("channel"))
        if not args.get("user"):
            raise Refusal("user_not_in_channel")
        self.check(args)
        return {
            "message_ts": self.add(channel, BOT_USER, args, args.get("thread_ts"), only_for=args["user"]).ts
        }

    def _reactions(self, args):
        if message := self._by_ts.get((args.get("channel"), args.get("timestamp"))):
            return message.reactions
        raise Refusal("message_not_found")

    def _reactions_add(self, args):
        if args["name"] in self._reactions(args):
            raise Refusal("already_reacted")
        self._reactions(args).add(args["name"])
        self.reactions_added += 1

    def _reactions_remove(self, args):
        if args["name"] not in self._reactions(args):
            raise Refusal("no_reaction")
        self._reactions(args).remove(args["name"])

    def _readable(self, args):
        channel = self._member_of(args.get("channel"))
        self._need(HISTORY[channel_type(channel)])
        return channel

    def _page(self, messages, args):
        oldest, latest = args.get("oldest", "0"), args.get("latest", "9")
        ends = (oldest, latest) if args.get("inclusive") in ("1", "true") else ()
        messages = [m for m in messages if oldest < m.ts < latest or m.ts in ends]
        start = int(args.get("cursor") or 0)
        end = start + min(int(args.get("limit", 100)), self.page_size)
        metadata = args.get("include_all_metadata") in ("1", "true", True)
        return {
            "messages": [self.message_json(message, metadata) for message in messages[start:end]],
            "has_more": end < len(messages),
            "response_metadata": {"next_cursor": str(end) if end < len(messages) else ""},
        }

    def _conversations_replies(self, args):
        if messages := self.thread(args.get("ts"), self._readable(args)):
            return self._page(messages, args)
        raise Refusal("thread_not_found")

    def _conversations_history(self, args):
        channel = self._readable(args)
        messages = [m for m in self.messages if m.channel == channel and not m.thread and not m.only_for]
        return self._page(messages[::-1], args)

    def _view(self, args, kind):
        view = json.loads(args["view"]) if isinstance(args["view"], str) else args["view"]
        faults = slack_blocks.view_faults(view)
        if faults or view["type"] != kind:
            raise Refusal("invalid_arguments", response_metadata={"messages": faults})
        return view | {"id": self.new_id("V"), "hash": self.new_ts(), "team_id": TEAM}

    def _views_open(self, args):
        if args.get("trigger_id") not in self.triggers:
            raise Refusal("exchanged_trigger_id")
        user, issued = self.triggers.pop(args["trigger_id"])
        if time.monotonic() - issued > 3:
            raise Refusal("expired_trigger_id")
        self.modals[user] = self._view(args, "modal")
        return {"view": self.modals[user]}

    def _views_publish(self, args):
        self.homes[args["user_id"]] = self._view(args, "home")

    def _files_info(self, args):
        if args.get("file") not in self.uploads:
            raise Refusal("file_not_found")
        return {"file": self.file_json(self.uploads[args["file"]])}

    def _files_getUploadURLExternal(self, args):
        if not args.get("filename") or int(args.get("length", 0)) < 1:
            raise Refusal("invalid_arguments")
        if len(args.get("alt_txt", "")) > 1000:
            raise Refusal("alt_txt_too_large")
        upload = Upload(
            self.new_id("F"), args["filename"], None, int(args["length"]), args.get("alt_txt", "")
        )
        self.uploads[upload.id] = upload
        return {"file_id": upload.id, "upload_url": f"{self.url}/upload/{upload.id}"}

    def _files_completeUploadExternal(self, args):
        uploads = [self.uploads.get(file["id"]) for file in json.loads(args["files"])]
        if not all(upload and upload.data and not upload.shared for upload in uploads):
            raise Refusal("file_not_found")
        channel = self._member_of(args.get("channel_id"))
        for upload in uploads:
            upload.shared = True
        self.add(
            channel, BOT_USER, {"text": args.get("initial_comment")}, args.get("thread_ts"), uploads=uploads
        )
        return {"files": [{"id": upload.id, "title": upload.name} for upload in uploads]}
