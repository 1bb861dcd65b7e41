"""Running a box."""

import logging
import os
import sys
import threading
import webbrowser
from contextlib import suppress

import segno
import uvicorn

from classicbox.tables.box import Box
from classicbox.tables.limits import Limits
from classicbox.tables.storage import Store, default_url
from classicbox.text import say
from classicbox.text.wording import FALLBACK, wording
from classicbox.web.app import create_app
from classicbox.web.network import listen, urls

_OVERSIZE = 8
"""A message up to this many times its limit is refused in words; past that the socket closes."""


def serve(
    host: str = "0.0.0.0",
    port: int | None = None,
    db: str | None = None,
    open_browser: bool = False,
    language: str = FALLBACK,
) -> None:
    """Serves until interrupted. A `Refusal` says why it cannot start."""
    logging.basicConfig(format="%(asctime)s %(levelname)s %(message)s")
    limits = Limits.from_environment()
    box = Box(Store(db or default_url()), limits)
    listener = listen(host, port)
    local, home = urls(listener)
    _allow_many_sockets()
    _announce(local, home, language)
    if open_browser:
        threading.Thread(target=_open_browser, args=(local,), daemon=True).start()
    config = uvicorn.Config(
        create_app(box, home),
        log_config=None,
        access_log=False,
        server_header=False,
        ws_max_size=_OVERSIZE * limits.message_bytes,
        ws_per_message_deflate=False,  # It would cost each socket some 300 kB of memory.
        timeout_graceful_shutdown=3,
    )
    with suppress(KeyboardInterrupt):
        uvicorn.Server(config).run([listener])


def _announce(local: str, home: str | None, language: str) -> None:
    tell = wording(language).tell
    print(tell(say("serve-open", url=local)))
    if home:
        print(tell(say("serve-phones", url=home)))
        with suppress(UnicodeEncodeError):
            segno.make_qr(home).terminal(compact=True, border=2)
    print(tell(say("serve-stop")), flush=True)


def _open_browser(url: str) -> None:
    # Without a desktop, Python would start a text browser on top of the QR code.
    desktop = os.getenv("DISPLAY") or os.getenv("WAYLAND_DISPLAY") or os.getenv("BROWSER")
    if desktop or sys.platform in ("darwin", "win32"):
        webbrowser.open(url)


def _allow_many_sockets() -> None:
    if sys.platform != "win32":
        import resource

        _, most = resource.getrlimit(resource.RLIMIT_NOFILE)
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (most, most))
