"""What Allot says that is not a result: help, lists, forms, confirmations and refusals."""

from core.report.notices.help import help_reply, home_reply
from core.report.notices.refusals import failed_reply, gone_reply, not_yours_reply

__all__ = ["failed_reply", "gone_reply", "help_reply", "home_reply", "not_yours_reply"]
