"""Why Slack refused something, in words for a person."""

from core.i18n import N_, _

OPTIONAL_SCOPES = {
    "mpim:history": N_(
        "Allot lacks the Slack scope {scope}, which it needs to follow its threads in group direct messages."
    ),
    **dict.fromkeys(
        ["channels:read", "groups:read", "mpim:read"],
        N_("Allot lacks the Slack scope {scope}, which it needs to show channels’ plans on the Home tab."),
    ),
}
"""An app made from an older manifest lacks these, and is sound without them."""
SCOPES = {
    "app_mentions:read": N_(
        "Allot lacks the Slack scope {scope}, which it needs to hear a mention, "
        "also the one that invites Allot to a channel."
    ),
    "channels:history": N_(
        "Allot lacks the Slack scope {scope}, which it needs to follow its threads in public channels."
    ),
    "groups:history": N_(
        "Allot lacks the Slack scope {scope}, which it needs to follow its threads in private channels."
    ),
    "im:history": N_("Allot lacks the Slack scope {scope}, which it needs to read direct messages."),
    "chat:write": N_("Allot lacks the Slack scope {scope}, which it needs to reply."),
    "commands": N_("Allot lacks the Slack scope {scope}, which it needs to offer {command}."),
    "files:read": N_(
        "Allot lacks the Slack scope {scope}, which it needs to read spreadsheets that people upload."
    ),
    "files:write": N_(
        "Allot lacks the Slack scope {scope}, which it needs to attach exports, charts and long plans."
    ),
    "reactions:write": N_(
        "Allot lacks the Slack scope {scope}, which it needs to show that it is working on a message."
    ),
    "users:read": N_("Allot lacks the Slack scope {scope}, which it needs to say who asked for each rule."),
    **OPTIONAL_SCOPES,
}
"""Every scope that the app asks for, and what is said when it is withheld."""
NOT_A_MEMBER = {"not_in_channel", "channel_not_found"}


def missing_scope(scope: str) -> str:
    template = SCOPES.get(scope, N_("Allot lacks the Slack scope {scope}."))
    lack = _(template, scope=scope, command="/budget")
    advice = _("An admin can add it under OAuth & Permissions in the app's settings, then reinstall the app.")
    return f"{lack} {advice}"


def refusal(code: str, scope: str) -> str:
    if code == "missing_scope":
        return missing_scope(scope)
    if code in NOT_A_MEMBER:
        return _(
            "Allot is not in this channel. Type {command} there, then try again.", command="/invite @Allot"
        )
    return _("Slack refused with “{code}”.", code=code)
