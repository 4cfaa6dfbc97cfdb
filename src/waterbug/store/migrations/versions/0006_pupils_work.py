"""Work that belongs to a pupil and not to a browser, saved progress, and pupils' cards."""

import sqlalchemy as sa
from alembic import op

revision = "0006"
down_revision = "0005"


def _table(name: str, columns: str, *typed: sa.ColumnClause[object]) -> sa.TableClause:
    return sa.table(name, *map(sa.column, columns.split()), *typed)


_classes = _table("classes", "code open used")
_pupils = _table("pupils", "code number player last_player removed joined")
_designs = _table("designs", "id owner brought_from")
_hand_ins = _table("hand_ins", "code pupil design")
_matches = _table("matches", "id owner brought_from", sa.column("policy", sa.JSON))
_seats = _table("seats", "match_id player")


def upgrade() -> None:
    op.add_column("pupils", sa.Column("last_player", sa.String(32)))
    op.add_column("pupils", sa.Column("card", sa.String(16)))
    op.create_index("pupils_by_player", "pupils", ["player"])
    op.add_column("designs", sa.Column("brought_from", sa.String(32)))
    op.add_column("matches", sa.Column("brought_from", sa.String(32)))
    op.create_table(
        "progress",
        sa.Column("owner", sa.String(32), primary_key=True),
        sa.Column("topic", sa.Text, primary_key=True),
        sa.Column("entries", sa.JSON, nullable=False),
        sa.Column("updated", sa.Double, nullable=False),
        sa.Column("brought_from", sa.String(32)),
    )

    latest_first = (
        sa.select(_pupils.c.code, _pupils.c.number, _pupils.c.player)
        .join(_classes, _classes.c.code == _pupils.c.code)
        .where(_pupils.c.player.is_not(None), _pupils.c.removed == sa.false())
        .order_by(_pupils.c.joined.desc(), _classes.c.open.desc(), _classes.c.used.desc())
        .order_by(_pupils.c.code, _pupils.c.number)
    )
    run = op.get_bind().execute
    followed: dict[str, tuple[str, int]] = {}
    for code, number, player in run(latest_first).all():
        # A design that was handed in is known to be that pupil's, whoever had the browser later.
        handed = sa.select(_hand_ins.c.design).filter_by(code=code, pupil=number)
        theirs = _designs.update().filter_by(owner=player).where(_designs.c.id.in_(handed))
        run(theirs.values(owner=f"{code}-{number}", brought_from=player))
        if followed.setdefault(player, (code, number))[0] != code:
            away = _pupils.update().filter_by(code=code, number=number)
            run(away.values(player=None, last_player=player))
    for player, (code, number) in followed.items():
        moved = {"owner": f"{code}-{number}", "brought_from": player}
        run(_designs.update().filter_by(owner=player).values(moved))
        alone = _matches.c.owner == player, _matches.c.policy["shared"].as_boolean().is_not(True)
        in_them = _seats.c.match_id.in_(sa.select(_matches.c.id).where(*alone))
        run(_seats.update().filter_by(player=player).where(in_them).values(player=moved["owner"]))
        run(_matches.update().where(*alone).values(moved))
