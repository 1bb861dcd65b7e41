"""Score pads. Every request brings all the entries, so the box remembers nothing."""

import asyncio
from typing import Annotated, Any

from fastapi import APIRouter, Request, Response
from msgspec import Meta, Struct

from classicbox.pads import open_pad, read
from classicbox.web.messages import read_body, reply

_Word = Annotated[str, Meta(max_length=64)]
_Numbers = Annotated[list[Annotated[int, Meta(ge=-999, le=999)]], Meta(max_length=12)]

router = APIRouter(prefix="/api/games/{game}/pad")


class PadWanted(Struct, frozen=True):
    players: int | None = None
    rules: dict[str, Any] | None = None
    entries: list[dict[_Word, _Word | _Numbers]] = []


@router.post("")
async def filled_pad(request: Request, game: str) -> Response:
    wanted = await read_body(request, PadWanted, holds_record=True)
    pad = open_pad(game, wanted.players, wanted.rules)
    return reply(await asyncio.to_thread(read, pad, wanted.entries))


@router.post("/blank")
async def blank_pad(request: Request, game: str) -> Response:
    wanted = await read_body(request, PadWanted)
    return reply({"sheet": open_pad(game, wanted.players, wanted.rules).blank()})
