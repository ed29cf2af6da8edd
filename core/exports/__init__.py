"""Plans and reports as files. Writing blocks, so a server runs it in a thread."""

from core.exports.files import XLSX, export

__all__ = ["XLSX", "export"]
