"""What Allot says that is neither a result nor a command's own."""

from core.report.notices.refusals import failed_reply, gone_reply, not_yours_reply

__all__ = ["failed_reply", "gone_reply", "not_yours_reply"]
