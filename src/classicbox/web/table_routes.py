"""Tables over HTTP."""

from typing import Annotated, Any, cast

from fastapi import APIRouter, Request, Response
from msgspec import Meta, Struct

from classicbox.engine import Refusal, Seat, refusal
from classicbox.match.frames import film
from classicbox.tables.acts import Act, AnyAct, Visit
from classicbox.tables.box import STUDY_SECONDS, Joining
from classicbox.tables.fairness import published_record
from classicbox.tables.founding import TableWanted
from classicbox.tables.racing import Tap
from classicbox.tables.refusals import not_now
from classicbox.tables.seating import checked_seat
from classicbox.tables.sitting import Caller
from classicbox.tables.updates import Summary, summary, update
from classicbox.web.assets import compressed
from classicbox.web.messages import address_of, box_of, read_body, read_query, reply

router = APIRouter(prefix="/api")


class Held(Struct, frozen=True):
    code: str
    token: str


class SummariesWanted(Struct, frozen=True):
    tables: Annotated[list[Held], Meta(max_length=50)]


class FramesWanted(Struct, frozen=True, kw_only=True):
    start: Annotated[int, Meta(ge=0, le=1 << 30)] = 0
    count: Annotated[int, Meta(ge=1, le=200)] = 50
    seat: Seat | None = None


class RecordFramesWanted(FramesWanted, frozen=True):
    record: dict[str, Any]


class ReviewWanted(Struct, frozen=True):
    seat: Seat | None = None


@router.post("/tables")
async def create(request: Request) -> Response:
    wanted = await read_body(request, TableWanted, holds_record=True)
    return reply(await box_of(request).create(wanted, address_of(request)))


@router.post("/tables/{code}/moves")
async def move(request: Request, code: str) -> Response:
    tap = await read_body(request, Tap)
    visit = await _visit(request, code)
    await visit.table.play(visit.caller, tap)
    return reply(await visit.table.read(lambda: update(visit.table, visit.role())))


@router.get("/tables/{code}")
async def look(request: Request, code: str) -> Response:
    visit = await _visit(request, code)
    return reply(await visit.table.read(lambda: update(visit.table, visit.role(), log=True)))


@router.post("/tables/{code}/join")
async def join(request: Request, code: str) -> Response:
    joining = await read_body(request, Joining)
    visit = await _visit(request, code)
    return reply(await visit.box.join(visit.table, joining))


@router.post("/tables/{code}/acts")
async def act(request: Request, code: str) -> Response:
    wanted = await read_body(request, cast(type[Act], AnyAct))
    return reply(await wanted.perform(await _visit(request, code)))


@router.get("/tables/{code}/record")
async def record(request: Request, code: str) -> Response:
    return reply(await _record(await _visit(request, code)))


@router.get("/tables/{code}/frames")
async def table_frames(request: Request, code: str) -> Response:
    wanted = read_query(request, FramesWanted)
    return await _frames(request, await _record(await _visit(request, code)), wanted)


@router.post("/frames")
async def record_frames(request: Request) -> Response:
    wanted = await read_body(request, RecordFramesWanted, holds_record=True)
    return await _frames(request, wanted.record, wanted)


@router.get("/tables/{code}/review")
async def table_review(request: Request, code: str) -> Response:
    wanted = read_query(request, ReviewWanted).seat
    visit = await _visit(request, code)
    finished = await _record(visit)
    if not visit.table.story.sitting.coach:
        raise not_now("coach-off")
    players = visit.table.story.origin.players
    seat = visit.role().seated() if wanted is None else checked_seat(wanted, players)
    moments = visit.table.advice(("review", seat), lambda: visit.box.bots.review(finished, seat))
    return reply({"moments": await moments})


@router.post("/summaries")
async def summaries(request: Request) -> Response:
    wanted = await read_body(request, SummariesWanted)
    return reply([await _summary(request, held) for held in wanted.tables])


async def _visit(request: Request, code: str) -> Visit:
    caller = Caller()
    if header := request.headers.get("authorization"):
        scheme, _, token = header.partition(" ")
        if scheme.lower() != "bearer":
            raise refusal("wrong-token")
        caller = Caller.showing(token.strip())
    box, address = box_of(request), address_of(request)
    return Visit(box, await box.admit(code, caller, address), caller, address)


async def _record(visit: Visit) -> dict[str, Any]:
    return await visit.table.read(lambda: published_record(visit.table.story))


async def _frames(request: Request, record: dict[str, Any], wanted: FramesWanted) -> Response:
    made = await box_of(request).study.call(
        STUDY_SECONDS, film, record, wanted.start, wanted.count, wanted.seat
    )
    return compressed(request, reply(made))


async def _summary(request: Request, held: Held) -> Summary | None:
    """A table that is gone looks like a wrong token, so this is no way to guess codes."""
    caller = Caller.showing(held.token)
    try:
        table = await box_of(request).visit(held.code, caller)
        return await table.read(lambda: summary(table, table.story.sitting.role_of(caller)))
    except Refusal as error:
        if error.code == "storage-failed":
            raise
        return None
