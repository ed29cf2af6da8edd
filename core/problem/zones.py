"""Time zones, by the names that people type."""

from functools import cache
from zoneinfo import available_timezones


@cache
def _names() -> dict[str, str]:
    return {name.lower(): name for name in available_timezones() - {"localtime", "Factory"}}


def zone_named(text: str) -> str | None:
    """An IANA name in its proper spelling, whatever its case and with spaces for underscores."""
    return _names().get("_".join(text.lower().split()))
