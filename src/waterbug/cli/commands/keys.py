"""`waterbug keys`."""

from __future__ import annotations

import json
from contextlib import closing
from typing import TYPE_CHECKING, Annotated, Any

import typer

from waterbug.cli.arguments import Json
from waterbug.cli.data import Data, DatabaseUrl, open_data
from waterbug.core.errors import WaterbugError
from waterbug.core.i18n import _

if TYPE_CHECKING:
    from waterbug.cli.key_actions import Outcome
    from waterbug.store.database import Database

HELP = _("List the teachers’ keys, add one, change its share of the limits, or withdraw it.")


def _label(words: str) -> Any:
    return typer.Option(metavar="LABEL", help=words)


def _most(words: str) -> Any:
    return typer.Option(metavar="N", min=0, max=1_000_000_000, help=words)


_ADD = _label(_("Make a key, and show it once. A label is a few words, such as a room."))
_CHANGE = _label(_("Change a key’s share."))
_RENEW = _label(_("Replace a lost or withdrawn key with a new one, which has its classes."))
_WITHDRAW = _label(_("Stop a key from working, and end its open lessons. No work is deleted."))
_DEFAULTS = typer.Option("--defaults", help=_("Change the share that every key has by default."))
_CLASSES = _most(_("The most classes that a key may have."))
_CHILDREN = _most(_("The most children in its open lessons."))
_MATCHES = _most(_("The most games that its classes and their pupils may keep."))
_MEGABYTES = _most(_("The most megabytes that its pupils may save in a day."))
_OWNER = typer.Option("--owner-link", help=_("Make a link to every class, which works once."))
_NO_OWNERS = typer.Option("--withdraw-owners", help=_("Leave no browser an owner."))


def keys(
    data: Data = None,
    database: DatabaseUrl = None,
    add: Annotated[str | None, _ADD] = None,
    change: Annotated[str | None, _CHANGE] = None,
    renew: Annotated[str | None, _RENEW] = None,
    withdraw: Annotated[str | None, _WITHDRAW] = None,
    defaults: Annotated[bool, _DEFAULTS] = False,
    classes: Annotated[int | None, _CLASSES] = None,
    children: Annotated[int | None, _CHILDREN] = None,
    matches: Annotated[int | None, _MATCHES] = None,
    megabytes: Annotated[int | None, _MEGABYTES] = None,
    owner_link: Annotated[bool, _OWNER] = False,
    withdraw_owners: Annotated[bool, _NO_OWNERS] = False,
    as_json: Json = False,
) -> None:
    from waterbug.cli import key_actions as actions

    given = {"classes": classes, "children": children, "matches": matches, "megabytes": megabytes}
    share = {name: most for name, most in given.items() if most is not None}
    labels = [label is not None for label in (add, change, renew, withdraw)]
    if sum([*labels, defaults, owner_link, withdraw_owners]) > 1:
        raise WaterbugError(_("Ask for one thing at a time."))
    if add is None and bool(share) != (change is not None or defaults):
        raise WaterbugError(
            _("A share, such as --classes 30, goes with --add, --change or --defaults.")
        )

    def act(opened: Database) -> Outcome:
        if add is not None:
            return actions.add(opened, add, share)
        if renew is not None:
            return actions.renew(opened, renew)
        if withdraw is not None:
            return actions.withdraw(opened, withdraw)
        if owner_link:
            return actions.owner_link(opened)
        if withdraw_owners:
            return actions.withdraw_owners(opened)
        if share:
            actions.change_share(opened, change, share)
        return actions.listing(opened)

    with closing(open_data(data, database)) as opened:
        answer, words = act(opened)
    print(json.dumps(answer) if as_json else words)
