"""Slack with many workspaces and one app that they can add, after Slack's pages on OAuth and token rotation.

with Cloud() as cloud:
    acme = cloud.team("T0ACME", "Acme")  # A `Slack` of its own: acme.say(…), acme.replies(…)
    address = cloud.approve(link, acme)  # Where Slack sends the browser after Allow
"""

import base64
import itertools
import time
from dataclasses import dataclass, field
from urllib.parse import parse_qsl, urlencode, urlsplit

from aiohttp import web

from bot.slack.installable import installable
from bot.slack.manifest import manifest
from tests.support.slack import ANA, BOT_USER, TEAM, Delivery, Slack
from tests.support.slack_api import APP_TOKEN, BOT_TOKEN, Refusal
from tests.support.slack_server import SIGN_IN_PAGE, Envelope, Server

CLIENT_ID, CLIENT_SECRET, APP = "1111.2222", "stand-in-client-secret", "A0ALLOT"
PUBLIC_URL = "https://allot.example.com"
KEY = "first-key-of-thirty-two-characters"
LIFE = 43_200
MANIFEST = installable(manifest(), PUBLIC_URL)


@dataclass
class Grant:
    """One installation, from Allow until it is removed."""

    team: "Team"
    tokens: dict[str, float] = field(default_factory=dict)
    """When each access token expires, oldest first."""
    removed: bool = False


class Team(Slack):
    """With an `organisation`, its installation is that of the whole Enterprise organisation."""

    def __init__(self, cloud, id_, name, organisation=None):
        super().__init__()
        self.cloud, self.id, self.name, self.organisation = cloud, id_, name, organisation
        self.url, self.lock, self._epoch = cloud.url, cloud.lock, cloud._epoch
        self.grant, self.granted_teams = None, []

    def send(self, envelope):
        payload, whole = envelope.payload, self.organisation is not None
        enterprise = {"enterprise_id": self.organisation, "is_enterprise_install": whole}
        if envelope.type == "events_api":
            seen_by = {"team_id": None if whole else self.id, "user_id": BOT_USER, "is_bot": True}
            payload |= {"team_id": self.id, "authorizations": [seen_by | enterprise]}
        elif envelope.type == "slash_commands":
            payload |= {"team_id": self.id, "is_enterprise_install": str(whole).lower()}
            payload |= {"enterprise_id": self.organisation} if whole else {}
        else:
            payload |= {"team": None if whole else {"id": self.id}, "is_enterprise_install": whole}
            payload |= {"enterprise": {"id": self.organisation} if whole else None}
            payload["user"] |= {"team_id": self.id} if payload["user"]["team_id"] == TEAM else {}
        payload |= (
            {"response_url": f"{payload['response_url']}?team={self.id}"} if "response_url" in payload else {}
        )
        return self.cloud.send(envelope)

    def notice(self, kind, **more):
        """An event about the installation. These come with no `authorizations`."""
        assert kind in MANIFEST["settings"]["event_subscriptions"]["bot_events"]
        wrapper = {"type": "event_callback", "api_app_id": APP, "event": {"type": kind, **more}}
        wrapper |= (
            {"team_id": None, "enterprise_id": self.organisation}
            if self.organisation
            else {"team_id": self.id}
        )
        return Delivery([self.cloud.send(Envelope("events_api", wrapper | {"event_time": int(time.time())}))])

    def remove(self):
        """Without the events, which Slack sends in either order, late or not at all."""
        self.grant.removed, self.grant = True, None

    def _auth_test(self, args):
        who = {"team_id": self.organisation or self.id, "team": self.name, "enterprise_id": self.organisation}
        return super()._auth_test(args) | who | {"url": f"https://{self.id.lower()}.slack.com/"}

    def _auth_teams_list(self, args):
        start = int(args.get("cursor") or 0)
        more = str(start + 1) if start + 1 < len(self.granted_teams) else ""
        page = [{"id": each} for each in self.granted_teams[start : start + 1]]
        return {"teams": page, "response_metadata": {"next_cursor": more}}

    def _users_info(self, args):
        member = {"enterprise_user": {"enterprise_id": self.organisation, "teams": [self.id]}}
        return {"user": super()._users_info(args)["user"] | (member if self.organisation else {})}

    def _users_conversations(self, args):
        if self.organisation and "team_id" not in args:
            raise Refusal("missing_argument")
        return super()._users_conversations(args)

    def _files_getUploadURLExternal(self, args):
        answer = super()._files_getUploadURLExternal(args)
        return answer | {"upload_url": f"{answer['upload_url']}?team={self.id}"}


class Cloud(Server):
    def __init__(self):
        super().__init__()
        self.teams = {}
        self.life = None
        """Seconds that a token lasts. Null while rotation is off."""
        self.grace_seconds = 0
        """How long a refresh token still works after its first use."""
        self._codes, self._grants, self._refresh_tokens = {}, {}, {}

    @property
    def env(self):
        app = {
            "SLACK_CLIENT_ID": CLIENT_ID,
            "SLACK_CLIENT_SECRET": CLIENT_SECRET,
            "SLACK_APP_TOKEN": APP_TOKEN,
        }
        return app | {
            "SLACK_API_URL": self.api_url,
            "ALLOT_PUBLIC_URL": PUBLIC_URL,
            "ALLOT_ENCRYPTION_KEY": KEY,
        }

    @property
    def secrets(self):
        return [*self._grants, *self._refresh_tokens]

    @property
    def refreshes(self):
        return sum(args.get("grant_type") == "refresh_token" for _, args in list(self.calls))

    def team(self, id_, name, organisation=None):
        self.teams[id_] = Team(self, id_, name, organisation)
        return self.teams[id_]

    def in_step(self):
        """The next ids and timestamps are the same in every workspace."""
        start = max(next(team._numbers) for team in self.teams.values())
        for team in self.teams.values():
            team._numbers = itertools.count(start)

    def approve(self, link, team, user=ANA):
        parts = urlsplit(link)
        asked = dict(parse_qsl(parts.query))
        assert (link.startswith(self.url), parts.path) == (True, "/oauth/v2/authorize")
        assert asked["client_id"] == CLIENT_ID and "user_scope" not in asked
        assert asked["redirect_uri"] in MANIFEST["oauth_config"]["redirect_urls"]
        assert MANIFEST["settings"]["org_deploy_enabled"] or not team.organisation
        self._codes[code := self.new_id("code-")] = team, user, asked
        return f"{asked['redirect_uri']}?{urlencode({'code': code, 'state': asked['state']})}"

    def issue(self, team):
        """Without rotation, installing again gives the same token. With it, only the last two work."""
        grant = team.grant = team.grant or Grant(team)
        if self.life is None and grant.tokens:
            return {"access_token": next(iter(grant.tokens))}
        token = self.new_id("xoxe.xoxb-1-" if self.life else "xoxb-")
        self._grants[token] = grant
        grant.tokens = dict([*grant.tokens.items(), (token, time.time() + (self.life or 10**9))][-2:])
        if self.life is None:
            return {"access_token": token}
        self._refresh_tokens[refresh := self.new_id("xoxe-1-")] = grant, float("inf")
        return {"access_token": token, "refresh_token": refresh, "expires_in": self.life}

    def _access(self, args, authorization):
        basic = base64.b64decode(authorization.removeprefix("Basic ")).decode().partition(":")
        if (basic[0] or args.get("client_id")) != CLIENT_ID:
            raise Refusal("invalid_client_id")
        if (basic[2] or args.get("client_secret")) != CLIENT_SECRET:
            raise Refusal("bad_client_secret")
        if args.get("grant_type") == "refresh_token":
            grant, until = self._refresh_tokens.get(args["refresh_token"], (None, 0))
            if time.time() >= until or grant.removed:
                raise Refusal("invalid_refresh_token")
            self._refresh_tokens[args["refresh_token"]] = grant, min(until, time.time() + self.grace_seconds)
            return self._granted(grant.team)
        if args.get("code") not in self._codes:
            raise Refusal("invalid_code")
        team, user, asked = self._codes.pop(args["code"])
        if args.get("redirect_uri") != asked["redirect_uri"]:
            raise Refusal("bad_redirect_uri")
        team.scopes = set(asked["scope"].split(","))
        return self._granted(team) | {"authed_user": {"id": user}}

    def _granted(self, team):
        whole = team.organisation is not None
        return self.issue(team) | {
            "token_type": "bot",
            "scope": ",".join(sorted(team.scopes)),
            "bot_user_id": BOT_USER,
            "app_id": APP,
            "team": None if whole else {"id": team.id, "name": team.name},
            "enterprise": {"id": team.organisation, "name": team.name} if whole else None,
            "is_enterprise_install": whole,
        }

    def _team_of(self, request):
        token = request.headers.get("Authorization", "").removeprefix("Bearer ").strip()
        grant = self._grants.get(token)
        if grant is None:
            raise Refusal("invalid_auth" if token else "not_authed")
        if grant.removed or token not in grant.tokens:
            raise Refusal("account_inactive" if grant.removed else "token_revoked")
        if grant.tokens[token] < time.time():
            raise Refusal("token_expired")
        return grant.team

    async def _on_api(self, request):
        method = request.match_info["method"]
        if method == "apps.connections.open":
            return await super()._on_api(request)
        if method == "oauth.v2.access":
            args = dict(await request.post())

            def access():
                try:
                    return {"ok": True} | self._access(args, request.headers.get("Authorization", ""))
                except Refusal as refusal:
                    return refusal.body

            return await self._answer(method, args, lambda: web.json_response(access()))
        try:
            team = self._team_of(request)
        except Refusal as refusal:
            return web.json_response(refusal.body)
        return await team._on_api(_as_the_bot(request))

    async def _on_download(self, request):
        try:
            return await self._team_of(request)._on_download(_as_the_bot(request))
        except Refusal:
            return web.Response(text=SIGN_IN_PAGE, content_type="text/html")

    async def _on_response(self, request):
        return await self.teams[request.query["team"]]._on_response(request)

    async def _on_upload(self, request):
        return await self.teams[request.query["team"]]._on_upload(request)


def _as_the_bot(request):
    return request.clone(headers={**request.headers, "Authorization": f"Bearer {BOT_TOKEN}"})
