"""The sizes past which a problem is refused."""

MAX_LINES = 2_500
MAX_RULES = 10_000
MAX_DEFINITIONS = 2_500
MAX_BUDGETS = 100
MAX_PERIODS = 600
MAX_LINE_PERIODS = 30_000
"""Lines times periods."""
MAX_RULE_PERIODS = 120_000
MAX_SCHEDULES = 100
MAX_MISTAKES = 20
MAX_FIGURE = 10**13
MAX_DEPTH = 50
"""Brackets in one expression, and definitions that build on later ones."""
MAX_EXPRESSION_LENGTH = 60_000
MAX_PROBLEM_TEXT = 1_000_000
"""Characters in all of a problem's expressions together."""
MAX_DIGITS = 40
"""Digits in a written figure."""
MAX_COMPUTED_DIGITS = 3_000
"""Digits in the denominator of a computed figure. A month's interest adds up to seven."""
