"""The app's manifest, and why it asks for each scope."""

from typing import Any

COMMAND = "/budget"
EVENTS_PATH = "/slack/events"

SCOPES = {
    "app_mentions:read": "hear a mention, also the one that invites Allot to a channel",
    "channels:history": "follow its threads in public channels",
    "groups:history": "follow its threads in private channels",
    "im:history": "read direct messages",
    "chat:write": "reply",
    "commands": f"offer {COMMAND}",
    "files:read": "read spreadsheets that people upload",
    "files:write": "attach exports, charts and long plans",
    "reactions:write": "show that it is working on a message",
    "users:read": "say who asked for each rule",
}
"""Each scope, and what it lets Allot do."""

EVENTS = ["app_home_opened", "app_mention", "message.channels", "message.groups", "message.im"]


def manifest(url: str | None = None) -> dict[str, Any]:
    """For Socket Mode or, given the public address of `allot serve`, for the HTTP Events API."""
    endpoint = url and url.rstrip("/").removesuffix(EVENTS_PATH) + EVENTS_PATH
    request_url = {"request_url": endpoint} if endpoint else {}
    return {
        "display_information": {
            "name": "Allot",
            "description": "Say what you have and what you want, and get a budget that adds up to the cent.",
            "background_color": "#14532d",
        },
        "features": {
            "app_home": {
                "home_tab_enabled": True,
                "messages_tab_enabled": True,
                "messages_tab_read_only_enabled": False,
            },
            "bot_user": {"display_name": "Allot", "always_online": True},
            "slash_commands": [
                {
                    "command": COMMAND,
                    "description": "Solve a budget privately",
                    "usage_hint": "total $5,000; rent 2200; want savings >= 20%",
                    "should_escape": True,
                    **({"url": endpoint} if endpoint else {}),
                }
            ],
        },
        "oauth_config": {"scopes": {"bot": list(SCOPES)}},
        "settings": {
            "event_subscriptions": {"bot_events": list(EVENTS), **request_url},
            "interactivity": {"is_enabled": True, **request_url},
            "socket_mode_enabled": not endpoint,
        },
    }


def missing_scope(scope: str) -> str:
    """What to tell a person when Slack withholds a scope."""
    purpose = f", which it needs to {SCOPES[scope]}" if scope in SCOPES else ""
    return (
        f"Allot lacks the Slack scope {scope}{purpose}. "
        "An admin can add it under OAuth & Permissions in the app's settings, then reinstall the app."
    )
