"""The app's manifest."""

from typing import Any

from core.report.notices.slack import SCOPES

COMMAND = "/budget"
EVENTS_PATH = "/slack/events"
EVENTS = [
    "app_home_opened",
    "app_mention",
    "message.channels",
    "message.groups",
    "message.im",
    "message.mpim",
]
SHORTCUT = "budget_this"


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
            "shortcuts": [
                {
                    "name": "Budget this",
                    "type": "message",
                    "callback_id": SHORTCUT,
                    "description": "Work out a budget from this message or its spreadsheet, in private",
                }
            ],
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
