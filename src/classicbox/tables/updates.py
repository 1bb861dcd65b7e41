"""What a table tells each of its readers. docs/protocol.md describes every field."""

from __future__ import annotations

import time
from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

import msgspec
from msgspec import Raw, Struct
from msgspec.structs import replace

from classicbox.engine import Move, Seat, Text
from classicbox.tables.sitting import Offer, Pace, Role
from classicbox.tables.take_back import within_reach

if TYPE_CHECKING:
    from classicbox.tables.table import Table

_FLEETING_SECONDS = 1


class SeatCard(Struct, frozen=True):
    name: str | None
    avatar: str | None
    bot: str | None
    open: bool
    present: bool
    wins: int


class LogLine(Struct, frozen=True):
    revision: int
    n: int
    events: Raw


class Mover(Struct, frozen=True):
    seat: Seat


class Picture(Struct, frozen=True):
    """The costly part of an update, made once for each seat and change."""

    moves: Sequence[Move]
    view: Raw
    scene: Raw
    linger: float
    can: Sequence[str]


class Update(Struct, frozen=True, kw_only=True, tag="update"):
    n: int
    revision: int
    code: str
    game: str
    rules: dict[str, Any]
    seat: Seat | None
    host: bool
    seats: Sequence[SeatCard]
    stand_ins: Sequence[Seat]
    started: bool
    paused: bool
    over: bool
    to_act: Sequence[Seat]
    legal_moves: Sequence[Move]
    view: Raw
    scene: Raw
    scores: Sequence[float]
    winners: Sequence[Seat]
    reason: Text | None
    events: Sequence[Text]
    fleeting: Sequence[Text]
    last: Mover | None
    log: Sequence[LogLine] | None
    pace: Pace | None
    coach: bool
    timer: int | None
    time_left: float | None
    offer: Offer | None
    can: Sequence[str]
    games: int
    commitment: str
    seed: str | None
    played_on: int | None
    next: str | None


class Summary(Struct, frozen=True, kw_only=True):
    code: str
    game: str
    seat: Seat | None
    seats: Sequence[SeatCard]
    started: bool
    over: bool
    to_act: Sequence[Seat]
    winners: Sequence[Seat]
    n: int
    changed: float
    next: str | None


def update(table: Table, role: Role, extras: bool = False, log: bool = False) -> Update:
    story, seat = table.story, role.seat
    match, sitting, origin, news = story.match, story.sitting, story.origin, story.news
    over, seen = match.over, table.picture(seat)
    winners = match.winners if over else []
    copy = -1 if seat is None else seat
    events = news.events[copy]
    fleeting = news.fleeting[copy] if time.monotonic() < table.announced + _FLEETING_SECONDS else ()
    return Update(
        n=story.n,
        revision=story.revision,
        code=table.code,
        game=origin.game,
        rules=origin.rules,
        seat=seat,
        host=role.host,
        seats=_seat_cards(table, winners),
        stand_ins=[
            place for place, sitter in enumerate(sitting.seats) if sitter.key and sitter.bot
        ],
        started=sitting.started,
        paused=sitting.paused,
        over=over,
        to_act=match.to_act if sitting.running else (),
        legal_moves=seen.moves,
        view=seen.view,
        scene=seen.scene,
        scores=match.scores,
        winners=winners,
        reason=match.reason if over else None,
        events=events if extras else [*events, *fleeting],
        fleeting=fleeting,
        last=None if news.mover is None else Mover(news.mover),
        log=[LogLine(e.revision, e.n, e.told_to(seat)) for e in story.log] if log else None,
        pace=sitting.pace,
        coach=sitting.coach,
        timer=sitting.timer,
        time_left=table.clock.time_left(),
        offer=sitting.offer,
        can=seen.can,
        games=sitting.games + over,
        commitment=table.commitment,
        seed=origin.seed.hex() if over else None,
        played_on=None if origin.moves is None else len(origin.moves),
        next=sitting.next,
    )


def summary(table: Table, role: Role) -> Summary:
    story = table.story
    match, sitting = story.match, story.sitting
    return Summary(
        code=table.code,
        game=match.game,
        seat=role.seat,
        seats=_seat_cards(table, match.winners),
        started=sitting.started,
        over=match.over,
        to_act=match.to_act if sitting.running else (),
        winners=match.winners,
        n=story.n,
        changed=table.times.changed,
        next=sitting.next,
    )


def picture(table: Table, seat: Seat | None) -> Picture:
    story = table.story
    sitting, seen = story.sitting, story.shown_to(seat)
    scene, moves = seen.scene(), seen.moves
    if seat is None or not sitting.running or sitting.seats[seat].bot:
        moves, scene = (), replace(scene, actions=(), buttons=(), prompt=None)
    elif table.referee:
        now = time.monotonic()
        moves = [move for move in moves if table.referee.opens(seat, move) <= now]
        if len(moves) < len(seen.moves):
            scene = replace(scene, actions=[act for act in scene.actions if act.move in moves])
    can = []
    if seat is not None and sitting.started and not seen.over:
        game = story.game
        shown = {
            "resign": True,
            "offer_draw": game.draws and sitting.offer is None,
            "claim_draw": game.claim and game.claim(seen.view),
            "take_back": sitting.offer is None and within_reach(story, seat),
            "hint": sitting.coach and moves and not game.luck_only,
        }
        can = [act for act, possible in shown.items() if possible]
    return Picture(moves, _json(seen.view), _json(scene), scene.linger, can)


def _seat_cards(table: Table, winners: Sequence[Seat]) -> list[SeatCard]:
    present = table.audience.presence.present
    return [
        SeatCard(
            sitter.name,
            sitter.avatar,
            sitter.bot,
            sitter.open,
            present=seat in present or (sitter.key is None and not sitter.open),
            wins=sitter.wins + (seat in winners),
        )
        for seat, sitter in enumerate(table.story.sitting.seats)
    ]


def _json(value: object) -> Raw:
    return Raw(msgspec.json.encode(value))
