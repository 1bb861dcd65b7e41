"""All that people can do at a table besides moving. docs/protocol.md describes each act."""

from typing import Any, Literal, get_args

from msgspec import UNSET, Struct, UnsetType
from msgspec.structs import asdict, replace

from classicbox.engine import IllegalMove, Seat, say
from classicbox.match import Perspective, find_game
from classicbox.match.records import Ending
from classicbox.tables import founding, offers, seating
from classicbox.tables.audience import Reaction
from classicbox.tables.bots import Hint
from classicbox.tables.box import Box
from classicbox.tables.founding import SeatCarried
from classicbox.tables.journal import Change, MessageId, Origin
from classicbox.tables.refusals import not_now
from classicbox.tables.sitting import Caller, Pace, Role, Sitting, TurnSeconds
from classicbox.tables.storage.neighbours import Reacted
from classicbox.tables.story import Story
from classicbox.tables.table import Table
from classicbox.tables.tokens import key_of, new_token

Feeling = Literal["hello", "well-played", "wow", "oops", "laugh", "thanks"]
REACTIONS: tuple[str, ...] = get_args(Feeling)


class Visit(Struct, frozen=True):
    """Someone at a table."""

    box: Box
    table: Table
    caller: Caller
    address: str

    def role(self) -> Role:
        return self.table.story.sitting.role_of(self.caller)


class Act(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    id: MessageId | None = None

    async def perform(self, visit: Visit) -> object:
        """The act's result, if it has one."""
        await visit.table.change(lambda story: self.decide(story, visit.role()))
        return None

    def decide(self, story: Story, role: Role) -> Change | None:
        raise NotImplementedError


class Resign(Act, frozen=True, tag="resign"):
    def decide(self, story: Story, role: Role) -> Change:
        return offers.end(story, Ending("resigned", role.seated()))


class ClaimDraw(Act, frozen=True, tag="claim_draw"):
    def decide(self, story: Story, role: Role) -> Change:
        return offers.end(story, Ending("claimed", role.seated()))


class OfferDraw(Act, frozen=True, tag="offer_draw"):
    def decide(self, story: Story, role: Role) -> Change:
        return offers.offer(story, role.seated(), "draw")


class TakeBack(Act, frozen=True, tag="take_back"):
    def decide(self, story: Story, role: Role) -> Change:
        return offers.offer(story, role.seated(), "take_back")


class Answer(Act, frozen=True, tag="answer"):
    agree: bool

    def decide(self, story: Story, role: Role) -> Change:
        return offers.answer(story, role.seated(), self.agree)


class GiveToBot(Act, frozen=True, tag="bot"):
    level: str | None
    seat: Seat | None = None

    def decide(self, story: Story, role: Role) -> Change | None:
        seat = seating.seat_concerned(story, role, self.seat)
        return seating.give_to_bot(story, seat, self.level)


class Free(Act, frozen=True, tag="free"):
    seat: Seat | None = None

    def decide(self, story: Story, role: Role) -> Change | None:
        return seating.free(story, seating.seat_concerned(story, role, self.seat))


class Reorder(Act, frozen=True, tag="reorder"):
    order: list[Seat]

    def decide(self, story: Story, role: Role) -> Change:
        role.require_host()
        return seating.reorder(story, self.order)


class Settings(Act, frozen=True, tag="settings"):
    paused: bool | UnsetType = UNSET
    pace: Pace | UnsetType | None = UNSET
    coach: bool | UnsetType = UNSET
    timer: TurnSeconds | UnsetType | None = UNSET

    def decide(self, story: Story, role: Role) -> Change | None:
        role.require_host()
        given = {name: value for name, value in asdict(self).items() if value is not UNSET}
        del given["id"]
        before, after = story.sitting, replace(story.sitting, **given)
        notice = None
        if after.paused != before.paused:
            offers.require_play(story)
            notice = say("table-paused" if after.paused else "table-resumed")
        elif after.timer != before.timer:
            notice = (
                say("table-timer", seconds=after.timer) if after.timer else say("table-no-timer")
            )
        return None if after == before else Change(sitting=after, notice=notice)


class HandOver(Act, frozen=True, tag="hand_over"):
    async def perform(self, visit: Visit) -> dict[str, str]:
        token = new_token()
        await visit.table.change(
            lambda story: seating.begin_hand_over(story, visit.role().seated(), key_of(token))
        )
        return {"token": token}


class React(Act, frozen=True, tag="react"):
    reaction: Feeling

    async def perform(self, visit: Visit) -> None:
        seat = visit.role().seated()
        visit.table.audience.send_extra(Reaction(seat, self.reaction))
        visit.box.tell_neighbours(Reacted(visit.table.code, seat, self.reaction))


class AskForHint(Act, frozen=True, tag="hint"):
    async def perform(self, visit: Visit) -> Hint:
        story = visit.table.story

        def position() -> tuple[Perspective, int]:
            seat = visit.role().seated()
            offers.require_play(story)
            if not story.sitting.coach:
                raise not_now("coach-off")
            moves = visit.table.picture(seat).moves
            if not moves:
                raise IllegalMove("not-your-turn")
            return replace(story.shown_to(seat), moves=moves), story.n

        seen, n = await visit.table.read(position)
        return await visit.table.advice(("hint", seen.seat), lambda: visit.box.bots.hint(seen, n))


class Rematch(Act, frozen=True, tag="rematch"):
    game: str | None = None
    rules: dict[str, Any] | None = None
    seats: list[SeatCarried] | None = None

    async def perform(self, visit: Visit) -> dict[str, str | None]:
        table = visit.table
        async with table.arranging_rematch:
            if plan := await table.read(lambda: self._plan(table.story, visit.role())):
                code = await visit.box.found(*plan, visit.address)
                await table.change(lambda story: _leading_to(code, story))
        return {"code": table.story.sitting.next}

    def _plan(self, story: Story, role: Role) -> tuple[Origin, Sitting] | None:
        if (self.game, self.rules, self.seats) != (None, None, None) or role.seat is None:
            role.require_host()
        if not story.match.over:
            raise not_now("not-over")
        if story.sitting.next:
            return None
        game = story.game if self.game is None else find_game(self.game)
        rules = story.origin.rules if self.rules is None and game is story.game else self.rules
        sitting = founding.next_sitting(story, game, self.seats)
        return founding.fresh_origin(game.id, len(sitting.seats), rules), sitting


AnyAct = (
    Resign | ClaimDraw | OfferDraw | TakeBack | Answer | GiveToBot | Free | Reorder | Settings
    | HandOver | React | AskForHint | Rematch
)  # fmt: skip


def _leading_to(code: str, story: Story) -> Change | None:
    return None if story.sitting.next else Change(sitting=replace(story.sitting, next=code))
