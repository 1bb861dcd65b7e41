"""Ending a game by word rather than by move, and what needs the others to agree."""

from typing import Literal

from msgspec.structs import replace

from classicbox.engine import IllegalMove, Seat, say
from classicbox.match.records import Ending
from classicbox.tables.journal import Change
from classicbox.tables.refusals import not_now
from classicbox.tables.sitting import Offer
from classicbox.tables.story import Story
from classicbox.tables.take_back import moves_to_keep


def end(story: Story, ending: Ending) -> Change:
    require_play(story)
    story.match.copy().end(ending)  # Refuses a claim that has no ground.
    return Change(sitting=replace(story.sitting, ending=ending, offer=None, paused=False))


def offer(story: Story, seat: Seat, kind: Literal["draw", "take_back"]) -> Change:
    require_play(story)
    standing = story.sitting.offer
    if standing:
        if kind == standing.kind == "draw" and seat in standing.waiting:
            return answer(story, seat, agree=True)
        raise not_now("offer-stands")
    others = {other: sitter for other, sitter in enumerate(story.sitting.seats) if other != seat}
    if kind == "draw":
        if not story.game.draws:
            raise IllegalMove("no-draws")
        return _put(story, Offer(kind, seat, tuple(others)))
    moves_to_keep(story, seat)
    people = tuple(other for other, sitter in others.items() if sitter.key and not sitter.bot)
    return _put(story, Offer(kind, seat, people))


def answer(story: Story, seat: Seat, agree: bool) -> Change:
    standing = story.sitting.offer
    if standing and not agree and seat in (standing.seat, *standing.waiting):
        notice = say("table-withdrew" if seat == standing.seat else "table-declined", player=seat)
        return Change(sitting=replace(story.sitting, offer=None), notice=notice)
    if standing is None or seat not in standing.waiting:
        raise not_now("no-offer")
    waiting = tuple(other for other in standing.waiting if other != seat)
    change = _put(story, replace(standing, waiting=waiting))
    return replace(change, notice=say("table-agreed", player=seat)) if waiting else change


def require_play(story: Story) -> None:
    if story.match.over:
        raise IllegalMove("game-over")
    if not story.sitting.started:
        raise not_now("not-started")


def _put(story: Story, offer: Offer) -> Change:
    """The offer is left standing, or carried out if nobody is still to answer."""
    if offer.waiting:
        key = "table-offered-draw" if offer.kind == "draw" else "table-asked-take-back"
        notice = say(key, player=offer.seat)
        return Change(sitting=replace(story.sitting, offer=offer), notice=notice)
    if offer.kind == "draw":
        return end(story, Ending("agreed"))
    return Change(
        sitting=replace(story.sitting, offer=None),
        back_to=moves_to_keep(story, offer.seat),
        notice=say("table-took-back", player=offer.seat),
    )
