"""Text that every database and platform accepts."""

import hashlib
import json
import re
from typing import Any

_UNSTORABLE = re.compile("[\0\ud800-\udfff]")


def storable(value: Any) -> Any:
    """A copy of plain data with U+FFFD for each NUL and lone surrogate, which PostgreSQL and UTF-8 refuse."""
    if isinstance(value, str):
        return _UNSTORABLE.sub("\ufffd", value)
    if isinstance(value, dict):
        return {storable(key): storable(item) for key, item in value.items()}
    if isinstance(value, list):
        return [storable(item) for item in value]
    return value


def digest(*parts: str) -> str:
    """A key of fixed length for names of any length."""
    return hashlib.sha256(json.dumps(parts).encode()).hexdigest()
