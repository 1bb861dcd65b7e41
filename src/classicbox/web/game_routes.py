"""The games themselves: their text, art, rules and lessons. No table is involved."""

import logging
from functools import cache
from typing import Any

import msgspec
from fastapi import APIRouter, Request, Response
from msgspec import Struct

from classicbox.engine import refusal
from classicbox.match import find_game, game_ids, new
from classicbox.match.lesson import lesson
from classicbox.match.rules_page import rules_page
from classicbox.text.wording import FALLBACK, game_source, languages, shared_source
from classicbox.web.assets import asset
from classicbox.web.messages import read_body, reply
from classicbox.web.shelf import art_of, listing

_JSON = "application/json"
_FLUENT = "text/plain"
_log = logging.getLogger(__name__)

router = APIRouter(prefix="/api")


class PreviewWanted(Struct, frozen=True):
    rules: dict[str, Any] | None = None
    players: int | None = None


class RulesWanted(Struct, frozen=True):
    rules: dict[str, Any] | None = None
    language: str = FALLBACK


@cache
def shelf() -> bytes:
    listings = []
    for game in game_ids():
        try:
            listings.append(listing(find_game(game)))
        except Exception:  # Another package's broken game must not close the box.
            _log.exception("The game %s cannot be loaded", game)
    return msgspec.json.encode(listings)


@router.get("/games")
def list_games(request: Request) -> Response:
    return asset(request, shelf(), _JSON)


@router.get("/text/{language}.ftl")
def shared_text(request: Request, language: str) -> Response:
    return asset(request, shared_source(_known(language)).encode(), _FLUENT)


@router.get("/games/{game}/text/{language}.ftl")
def game_text(request: Request, game: str, language: str) -> Response:
    return asset(request, game_source(find_game(game).package, _known(language)).encode(), _FLUENT)


@router.get("/games/{game}/art/{name}")
def game_art(request: Request, game: str, name: str) -> Response:
    file = art_of(find_game(game)).get(name)
    if file is None:
        raise refusal("not-found")
    return asset(request, file.read_bytes(), "image/svg+xml")


@router.get("/games/{game}/lesson")
def game_lesson(request: Request, game: str) -> Response:
    return asset(request, _lesson(game), _JSON)


@router.post("/games/{game}/preview")
async def preview(request: Request, game: str) -> Response:
    wanted = await read_body(request, PreviewWanted)
    match = new(game, wanted.players, seed=0, rules=wanted.rules)
    return reply({"rules": match.rules, "scene": match.seen_by(None).scene()})


@router.post("/games/{game}/rules")
async def game_rules(request: Request, game: str) -> Response:
    wanted = await read_body(request, RulesWanted)
    page = rules_page(find_game(game), wanted.rules, wanted.language)
    return reply({"language": page.language, "blocks": page.blocks()})


@cache
def _lesson(game: str) -> bytes:
    return msgspec.json.encode(lesson(find_game(game)))


def _known(language: str) -> str:
    if language not in languages():
        raise refusal("not-found")
    return language
