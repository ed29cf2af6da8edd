"""Encryption under the operator's keys."""

import base64
import hashlib
from collections.abc import Sequence

from cryptography.fernet import Fernet, InvalidToken, MultiFernet


class Keys:
    """The first key seals, and any of them opens."""

    def __init__(self, keys: Sequence[str]) -> None:
        ciphers = [Fernet(base64.urlsafe_b64encode(hashlib.sha256(key.encode()).digest())) for key in keys]
        self._first, self._any = MultiFernet(ciphers[:1]), MultiFernet(ciphers)

    def seal(self, text: str) -> str:
        return self._first.encrypt(text.encode()).decode()

    def open(self, sealed: str, *, seconds: int | None = None, first_only: bool = False) -> str | None:
        """Null if no key fits, or if it was sealed more than `seconds` ago."""
        try:
            return (self._first if first_only else self._any).decrypt(sealed.encode(), seconds).decode()
        except InvalidToken:
            return None
