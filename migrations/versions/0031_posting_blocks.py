from migrations import run_sql

revision = "0031"
down_revision = "0029"


def upgrade() -> None:
    run_sql("0031_posting_blocks.sql")
