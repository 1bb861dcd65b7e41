"""The routes, put together."""

import asyncio
import gc
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from fastapi import FastAPI, Request
from starlette.types import Receive, Scope, Send

from classicbox.engine import refusal
from classicbox.tables.box import Box
from classicbox.tables.upkeep import kept_up
from classicbox.text.wording import wording
from classicbox.web import box_routes, file_routes, game_routes, pad_routes, sockets, table_routes
from classicbox.web.errors import answer_errors_with_json
from classicbox.web.guard import Guard


def create_app(box: Box, home_address: str | None = None) -> FastAPI:
    @asynccontextmanager
    async def lifespan(_app: FastAPI) -> AsyncIterator[None]:
        _warm_up()
        async with kept_up(box):
            yield

    app = FastAPI(lifespan=lifespan, openapi_url=None, redirect_slashes=False)
    app.state.box = box
    app.state.home_address = home_address
    for routes in (table_routes, sockets, file_routes, game_routes, pad_routes, box_routes):
        app.include_router(routes.router)
    app.router.default = _unrouted
    app.add_middleware(Guard, limits=box.limits)
    answer_errors_with_json(app)
    return app


def _warm_up() -> None:
    """Loads the games and the English text now, so that no table waits for them later."""
    game_routes.shelf()
    wording()
    gc.freeze()  # The collector would otherwise walk every module while players wait.
    # By default it walks every table each few seconds, which with a thousand takes 300 ms.
    gc.set_threshold(20_000, 5, 20)


async def _unrouted(scope: Scope, receive: Receive, send: Send) -> None:
    if scope["type"] != "http":
        raise refusal("not-found")
    response = await asyncio.to_thread(box_routes.page, Request(scope))
    await response(scope, receive, send)
