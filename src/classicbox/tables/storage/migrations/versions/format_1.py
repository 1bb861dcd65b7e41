"""Tables and their changes."""

import sqlalchemy as sa
from alembic import op

revision = "format_1"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "tables",
        sa.Column("code", sa.String(8), primary_key=True),
        sa.Column("origin", sa.Text, nullable=False),
        sa.Column("changed", sa.Double, nullable=False, index=True),
        sa.Column("due", sa.Double, index=True),
    )
    op.create_table(
        "changes",
        sa.Column("code", sa.String(8), primary_key=True),
        sa.Column("revision", sa.Integer, primary_key=True),
        sa.Column("number", sa.Integer),
        sa.Column("body", sa.Text, nullable=False),
        sa.UniqueConstraint("code", "number", name="one_move_per_number"),
    )
