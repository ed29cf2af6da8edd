"""Discord's REST API and gateway on loopback, refusing what Discord's documentation says it refuses."""

import asyncio
import json
import time
from dataclasses import dataclass, field
from fnmatch import fnmatch

from aiohttp import web

from tests.support import discord_rules as rules
from tests.support.discord_world import BOT, DM, FORUM, GUILD, TEXT, TOKEN, World, user

MESSAGE_CONTENT = 1 << 15
CONTENT_LIMITED = 1 << 19


class Refusal(Exception):
    def __init__(self, status, code, message="Refused"):
        self.status, self.code, self.message = status, code, message


@dataclass
class Call:
    method: str
    path: str
    body: object
    files: dict
    template: str


@dataclass
class Fault:
    method: str
    path: str
    status: int | None
    code: int
    times: int
    after: bool
    reached: asyncio.Event = field(default_factory=asyncio.Event)
    release: asyncio.Event = field(default_factory=asyncio.Event)


def _json(data, status=200, **headers):
    return web.Response(
        body=json.dumps(data).encode(), status=status, content_type="application/json", headers=headers
    )


class Discord(World):
    """`async with Discord() as discord`. `faults` lists each limit that a request broke."""

    public = False
    """The Public Bot switch, which is on for a new application."""

    def __init__(self, **options):
        super().__init__(**options)
        self.calls = []
        self.faults = []
        self.nonces = {}
        self.identifies = []
        self.close_codes = []
        self.sockets = {}
        self._planned = []
        self._session = None
        """Every event of the latest session, for resuming."""

    async def __aenter__(self):
        app = web.Application(client_max_size=30 * 2**20)
        app.router.add_get("/gateway", self._gateway)
        app.router.add_get("/files/{id}", self._rest(self._download))
        for route, handler in self.routes().items():
            method, path = route.split()
            app.router.add_route(method, f"/api/v10{path}", self._rest(handler, path))
        self._runner = web.AppRunner(app, shutdown_timeout=0.1, access_log=None)
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", 0).start()
        self.url = f"http://127.0.0.1:{self._runner.addresses[0][1]}"
        self.api_url, self.gateway_url = f"{self.url}/api/v10", f"ws{self.url[4:]}/gateway"
        self.env = {
            "DISCORD_TOKEN": TOKEN,
            "DISCORD_API_URL": self.api_url,
            "DISCORD_GATEWAY_URL": self.gateway_url,
        }
        return self

    async def __aexit__(self, *_):
        for fault in self._planned:
            fault.release.set()
        await self._runner.cleanup()

    def fail(self, method, path, status, *, code=0, times=1, after=False):
        """With `after`, the request takes effect and only its answer fails."""
        self._planned.append(Fault(method, path, status, code, times, after))
        return self._planned[-1]

    def hold(self, method, path, *, after=False):
        """Keep one request waiting until its `release` is set."""
        return self.fail(method, path, None, after=after)

    def posts(self):
        return [call for call in self.calls if call.method == "POST" and call.path.endswith("/messages")]

    # The gateway

    def emit(self, event, data):
        if self._session is not None:
            self._session.append(json.dumps({"op": 0, "t": event, "s": len(self._session) + 1, "d": data}))
            for queue in self.sockets.values():
                queue.put_nowait(self._session[-1])

    def reconnect(self, *, resumable):
        """Nothing more reaches the client until it is back."""
        for queue in self.sockets.values():
            queue.put_nowait(json.dumps({"op": 7, "d": None} if resumable else {"op": 9, "d": False}))
        self.sockets.clear()
        self._session = self._session if resumable else None

    async def _gateway(self, request):
        socket, queue = web.WebSocketResponse(), asyncio.Queue()
        await socket.prepare(request)

        async def write():
            while True:
                await socket.send_str(await queue.get())

        queue.put_nowait(json.dumps({"op": 10, "d": {"heartbeat_interval": 41250}}))
        writing = asyncio.create_task(write())
        try:
            while (frame := await socket.receive()).type == web.WSMsgType.TEXT:
                if code := self._on_frame(frame.json(), socket, queue):
                    await socket.close(code=code)
            self.close_codes.append(frame.data)
        finally:
            self.sockets.pop(socket, None)
            writing.cancel()
            await asyncio.gather(writing, return_exceptions=True)
        return socket

    def _on_frame(self, frame, socket, queue):
        """The code to close with, if any."""
        op, data = frame["op"], frame["d"]
        if op == 1:
            queue.put_nowait('{"op": 11}')
        elif op == 2:
            self.identifies.append(data["intents"])
            if data["token"] != TOKEN:
                return 4004
            if data["intents"] & MESSAGE_CONTENT and not self.message_content:
                return 4014
            self._session, self.sockets[socket] = [], queue
            ready = {"v": 10, "user": user(BOT), "session_id": "s", "resume_gateway_url": self.gateway_url}
            self.emit("READY", ready | {"guilds": [{"id": GUILD, "unavailable": True}]})
            self.emit("GUILD_CREATE", self.guild())
        elif op == 6:
            self.sockets[socket] = queue
            for missed in self._session[data["seq"] :]:
                queue.put_nowait(missed)
            self.emit("RESUMED", {})
        return None

    # REST

    def routes(self):
        original = "/webhooks/{webhook_id}/{webhook_token}/messages/@original"
        message = "/channels/{channel_id}/messages/{message_id}"
        commands = "/applications/{application_id}/commands"
        server_commands = "/applications/{application_id}/guilds/{guild_id}/commands"
        return {
            "GET /users/@me": lambda call: user(BOT),
            "GET /oauth2/applications/@me": self._application,
            "GET /users/@me/guilds": lambda call: [self.guild()] if self.granted else [],
            "POST /users/@me/channels": lambda call: self.channels[
                self.direct(str(call.body["recipient_id"]))
            ],
            "GET /guilds/{guild_id}/threads/active": lambda call, guild_id: {**self.guild(), "members": []},
            "GET /channels/{channel_id}": lambda call, channel_id: self._channel(channel_id),
            "POST /channels/{channel_id}/typing": self._typing,
            "GET /channels/{channel_id}/messages": self._history,
            "POST /channels/{channel_id}/messages": self._post,
            "POST /channels/{channel_id}/threads": self._forum_post,
            f"GET {message}": lambda call, **ids: self.as_the_bot_sees(self._message(**ids)),
            f"DELETE {message}": lambda call, **ids: self.messages[ids["channel_id"]].remove(
                self._message(**ids)
            ),
            f"POST {message}/threads": self._start_thread,
            "POST /interactions/{interaction_id}/{interaction_token}/callback": self._acknowledge,
            "POST /webhooks/{webhook_id}/{webhook_token}": self._follow_up,
            f"GET {original}": lambda call, **ids: self._interaction(**ids).original,
            f"PATCH {original}": lambda call, **ids: self._fill(self._interaction(**ids).original, call),
            **{
                f"{method} {path}": self._commands
                for method in ("GET", "PUT")
                for path in (commands, server_commands)
            },
        }

    def _rest(self, handler, template=""):
        async def serve(request):
            call = await self._read(request, template)
            fault = self._fault_for(call)
            try:
                signed_in = request.headers.get("Authorization") == f"Bot {TOKEN}"
                if not signed_in and not call.path.startswith(("/webhooks", "/interactions", "/files")):
                    raise Refusal(401, 0)
                if fault and not fault.after:
                    await self._strike(fault)
                result = handler(
                    call, **request.match_info, **request.query if handler == self._history else {}
                )
                if fault and fault.after:
                    await self._strike(fault)
            except Refusal as refusal:
                body = {
                    "code": refusal.code,
                    "message": refusal.message,
                    "retry_after": 0.05,
                    "global": False,
                }
                return _json(body, refusal.status, Via="1.1 google")
            if isinstance(result, bytes):
                return web.Response(body=result)
            return web.Response(status=204) if result is None else _json(result)

        return serve

    async def _read(self, request, template):
        body, files = None, {}
        if request.content_type == "multipart/form-data":
            form = await request.post()
            body = json.loads(form["payload_json"])
            for part in (part for name, part in form.items() if name.startswith("files[")):
                with part.file:
                    files[part.filename] = part.file.read()
        elif request.can_read_body:
            body = await request.json()
        self.calls.append(Call(request.method, request.path.removeprefix("/api/v10"), body, files, template))
        return self.calls[-1]

    def _fault_for(self, call):
        for fault in self._planned:
            if fault.times and fault.method == call.method and fnmatch(call.path, fault.path):
                fault.times -= 1
                return fault
        return None

    async def _strike(self, fault):
        fault.reached.set()
        if fault.status:
            raise Refusal(fault.status, fault.code)
        await fault.release.wait()

    def _need(self, *permissions):
        if not self.granted.issuperset(permissions):
            raise Refusal(403, 50013, "Missing Permissions")

    def _check(self, faults):
        if faults:
            self.faults += faults
            raise Refusal(400, 50035, "Invalid Form Body")

    def _application(self, call):
        about = {
            "id": BOT,
            "name": "Allot",
            "description": "",
            "icon": None,
            "verify_key": "",
            "owner": user(BOT),
            "interactions_endpoint_url": self.endpoint_url,
        }
        flags = CONTENT_LIMITED if self.message_content else 0
        return about | {"bot_public": self.public, "bot_require_code_grant": False, "flags": flags}

    def _download(self, call, id):
        if id not in self.files:
            raise Refusal(404, 0)
        return self.files[id]

    def _channel(self, channel_id):
        if channel_id not in self.channels:
            raise Refusal(404, 10003, "Unknown Channel")
        return self.channels[channel_id]

    def _message(self, channel_id, message_id):
        self._need("Read Message History")
        for message in self.messages[self._channel(channel_id)["id"]]:
            if message["id"] == message_id:
                return message
        raise Refusal(404, 10008, "Unknown Message")

    def _may_post(self, channel_id, files=None):
        channel = self._channel(channel_id)
        if channel["type"] == DM:
            if not self.takes_dms:
                raise Refusal(403, 50007, "Cannot send messages to this user")
            return
        if channel.get("thread_metadata", {}).get("locked"):
            raise Refusal(403, 160005, "Thread is locked")
        self._need("Send Messages in Threads" if "thread_metadata" in channel else "Send Messages")
        self._need(*["Attach Files"] if files else [])

    def _typing(self, call, channel_id):
        self._may_post(channel_id)

    def _history(self, call, channel_id, limit="50", before=2**63, after=None):
        readable = self._channel(channel_id)["type"] == DM or "Read Message History" in self.granted
        found = [
            m for m in self.messages[channel_id] if readable and int(after or 0) < int(m["id"]) < int(before)
        ]
        page = found[: int(limit)] if after else found[-int(limit) :]
        return [self.as_the_bot_sees(message) for message in reversed(page)]

    def _fill(self, message, call, body=None):
        body = body or call.body
        self._check(rules.message_faults(body, call.files))
        self._check([] if body.get("allowed_mentions") == {"parse": []} else ["pings are switched off"])
        if message["flags"] & rules.COMPONENTS_V2 and body.get("content"):
            raise Refusal(400, 50035, "The flag cannot be removed")
        alts = {each["filename"]: each.get("description") for each in body.get("attachments", [])}
        message.update(
            content=body.get("content") or "",
            components=body.get("components", []),
            attachments=[self.upload(name, data, alts[name]) for name, data in call.files.items()],
            flags=message["flags"] & ~rules.LOADING | body.get("flags", 0),
        )
        return message

    def _post(self, call, channel_id):
        self._may_post(channel_id, call.files)
        nonce = call.body.get("nonce")
        if not (call.body.get("enforce_nonce") and nonce in self.nonces):
            self.nonces[nonce] = self.publish(self._fill(self.draft(channel_id, BOT), call))
        return self.nonces[nonce]

    def _start_thread(self, call, channel_id, message_id):
        self._need("Create Public Threads")
        message = self._message(channel_id, message_id)
        if self.channels[channel_id]["type"] != TEXT:
            raise Refusal(400, 50024, "Cannot execute action on this channel type")
        if message_id in self.channels:
            raise Refusal(400, 160004, "A thread has already been created for this message")
        self._check([] if 1 <= len(call.body["name"].strip()) <= 100 else ["a thread's name is 1 to 100"])
        return self.channels[self.open_thread(message, parent=channel_id, name=call.body["name"], owner=BOT)]

    def _forum_post(self, call, channel_id):
        self._need("Send Messages")
        self._check([] if channel_id == FORUM else ["a post needs a forum"])
        message = self._fill(self.draft(channel_id, BOT), call, call.body["message"])
        id = self.open_thread(message, parent=channel_id, name=call.body["name"], owner=BOT)
        message["channel_id"] = id
        return self.channels[id] | {"message": self.publish(message)}

    def _acknowledge(self, call, interaction_id, interaction_token):
        interaction = self.interactions[interaction_token]
        if interaction.seconds is not None:
            raise Refusal(400, 40060, "Interaction has already been acknowledged")
        kind, data = call.body["type"], call.body.get("data") or {}
        if kind == 9:
            self._check(rules.modal_faults(data))
            interaction.modal = data
        elif kind == 8 or interaction.event["type"] == 4:
            self._check(
                [] if (kind, interaction.event["type"]) == (8, 4) else ["choices answer autocomplete"]
            )
            self._check(rules.choice_faults(data["choices"]))
            interaction.choices = data["choices"]
        elif kind == 6:
            self._check([] if interaction.source else ["an update needs a message"])
        else:
            message = self.draft(interaction.channel, BOT) | {"flags": data.get("flags", 0) | rules.LOADING}
            interaction.original = message if kind == 5 else self._fill(message, call, data)
            if not message["flags"] & rules.EPHEMERAL:
                self.publish(message)
        interaction.seconds = time.monotonic() - interaction.started
        return {"interaction": {"id": interaction_id, "type": 2}}

    def _interaction(self, webhook_id, webhook_token):
        interaction = self.interactions[webhook_token]
        if interaction.expired:
            raise Refusal(401, 50027, "Invalid Webhook Token")
        if webhook_id != BOT or interaction.seconds is None:
            raise Refusal(404, 10015, "Unknown Webhook")
        return interaction

    def _follow_up(self, call, **ids):
        interaction = self._interaction(**ids)
        message = self._fill(self.draft(interaction.channel, BOT), call)
        interaction.follow_ups.append(message)
        return message if message["flags"] & rules.EPHEMERAL else self.publish(message)

    def _commands(self, call, application_id, guild_id=None):
        if guild_id not in (None, GUILD):
            raise Refusal(403, 50001, "Missing Access")
        if call.method == "PUT":
            ids = {"id": self.new_id(), "application_id": application_id, "version": "1"}
            self.commands[guild_id] = [{"description": ""} | command | ids for command in call.body]
        return self.commands.get(guild_id, [])
