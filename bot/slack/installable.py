"""What the app needs besides its manifest, for other workspaces to add it."""

from typing import Any

INSTALL_PATH = "/slack/install"
REDIRECT_PATH = "/slack/oauth_redirect"
REMOVALS = ("app_uninstalled", "tokens_revoked")
TEAM_CHANGES = {"team_access_granted": True, "team_access_revoked": False}
"""Whether each event gives an organisation's installation more workspaces."""


def installable(manifest: dict[str, Any], public_url: str) -> dict[str, Any]:
    """Token rotation is left to the operator, since Slack never lets it be turned off again."""
    manifest["oauth_config"]["redirect_urls"] = [public_url.rstrip("/") + REDIRECT_PATH]
    manifest["settings"]["event_subscriptions"]["bot_events"] += [*REMOVALS, *TEAM_CHANGES]
    manifest["settings"]["org_deploy_enabled"] = True
    return manifest
