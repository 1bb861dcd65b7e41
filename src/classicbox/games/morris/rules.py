"""Nine men each are placed, then slid. Three in a line take a man, and two men left lose."""

from collections.abc import Sequence
from typing import Final

from mypy_extensions import i64

from classicbox.engine import NOBODY, Chance, Event, HouseRules, Move, Outcome, Seat, only, say
from classicbox.games.morris.board import EVERYWHERE, MIDDLES, closing, neighbours, takeable
from classicbox.games.morris.steps import HAND, MILLS_TOLD, step, step_of, victim_of
from classicbox.pieces.bits import count, lowest

MEN: Final = 9
FEWEST: Final = 3
MOST_SLIDES: Final = 100


class Position:
    """`own` are the men of the side whose turn it is, or would be if the game went on."""

    def __init__(
        self,
        spokes: i64,
        flying: bool,
        own: i64,
        other: i64,
        side: i64,
        unplaced: i64,
        last: Move = "",
        before: "Position | None" = None,
    ) -> None:
        self.spokes: Final = spokes
        self.flying: Final = flying
        self.own: Final = own
        self.other: Final = other
        self.side: Final = side
        self.unplaced: Final = unplaced  # of both sides together
        self.last: Final = last
        self.before: Final = before  # kept only across a slide that takes nothing
        self.slides: Final[i64] = 0 if before is None else before.slides + 1

    def men_left(self, seat: i64) -> i64:
        if seat == self.side:
            return count(self.own) + ((self.unplaced + 1) >> 1)
        return count(self.other) + (self.unplaced >> 1)

    def free(self) -> i64:
        return EVERYWHERE ^ self.own ^ self.other

    def flies(self) -> bool:
        return self.flying and not self.unplaced and count(self.own) == FEWEST

    def blocked(self) -> bool:
        return not (
            self.unplaced or neighbours(self.own, self.spokes) & self.free() or self.flies()
        )

    def occurrences(self) -> i64:
        times: i64 = 1
        past = self.before
        while past is not None:
            if past.own == self.own and past.other == self.other and past.side == self.side:
                times += 1
            past = past.before
        return times


def setup(players: int, rules: HouseRules, chance: Chance) -> Position:
    return Position(
        EVERYWHERE if rules["diagonals"] else MIDDLES, rules["flying"], 0, 0, 0, 2 * MEN
    )


def ending(position: Position) -> str | None:
    if position.men_left(position.side) < FEWEST:
        return "end-two-men"
    if position.blocked():
        return "end-blocked"
    # Nothing can come up a third time in fewer than eight slides.
    if position.slides >= 8 and position.occurrences() >= 3:
        return "end-repetition"
    return "end-no-mills" if position.slides >= MOST_SLIDES else None


def to_act(position: Position) -> Sequence[Seat]:
    return only(position.side if ending(position) is None else NOBODY)


def moves(position: Position, seat: Seat) -> Sequence[Move]:
    if seat != position.side or ending(position) is not None:
        return ()
    return moves_to(position, EVERYWHERE)


def moves_to(position: Position, points: i64) -> list[Move]:
    found: list[Move] = []
    free = position.free() & points
    if position.unplaced:
        _arrive(position, HAND, position.own, free, found)
        return found
    flies = position.flies()
    men = position.own if flies else position.own & neighbours(free, position.spokes)
    while men:
        man = men & -men
        men ^= man
        targets = free if flies else free & neighbours(man, position.spokes)
        _arrive(position, lowest(man), position.own ^ man, targets, found)
    return found


def _arrive(position: Position, origin: i64, staying: i64, targets: i64, found: list[Move]) -> None:
    mills = closing(staying, position.spokes)
    while targets:
        way = step(origin, lowest(targets))
        targets &= targets - 1
        if way.target & mills:
            victims = takeable(position.other, position.spokes)
            while victims:
                found.append(way.taking[lowest(victims)])
                victims &= victims - 1
        else:
            found.append(way.name)


def play(
    position: Position, seat: Seat, move: Move, chance: Chance
) -> tuple[Position, Sequence[Event]]:
    told, victim = step_of(move).told[seat], victim_of(move)
    return after(position, move), told if victim < 0 else [told[0], MILLS_TOLD[seat][victim]]


def after(position: Position, move: Move) -> Position:
    way, victim = step_of(move), victim_of(move)
    taken: i64 = 0 if victim < 0 else step(HAND, victim).target
    return Position(
        position.spokes,
        position.flying,
        position.other ^ taken,
        position.own ^ way.origin ^ way.target,
        1 - position.side,
        position.unplaced - 1 if position.unplaced else 0,
        move,
        None if taken or position.unplaced else position,
    )


def outcome(position: Position) -> Outcome:
    scores: list[int] = [position.men_left(0), position.men_left(1)]
    reason = ending(position)
    if reason is None:
        return Outcome(scores)
    if reason in ("end-two-men", "end-blocked"):
        return Outcome(scores, (1 - position.side,), say(reason, player=position.side))
    return Outcome(scores, (), say(reason))
