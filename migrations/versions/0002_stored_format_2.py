"""No table changes. JSON is now stored in format 2, and this makes an older Allot refuse the database."""

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    pass
