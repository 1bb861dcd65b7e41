"""The commands. Each imports what it needs, so that `--help` is quick."""

import sys
from pathlib import Path
from typing import Annotated

import msgspec
import typer

from classicbox.engine import Refusal, refusal, say

app = typer.Typer(pretty_exceptions_enable=False)


def main() -> None:
    try:
        app()
    except Refusal as error:
        sys.exit(f"{error.message} ({error.code})")


@app.callback(invoke_without_command=True)
def open_box(
    context: typer.Context,
    version: Annotated[bool, typer.Option("--version", help="Show the version.")] = False,
) -> None:
    """Classic board, dice and card games. With no command, opens the box in your browser."""
    if version:
        from importlib import metadata

        from classicbox._compiled import in_use

        build = "compiled" if in_use() else "interpreted"
        print(f"classicbox {metadata.version('classicbox')} ({build})")
        raise typer.Exit
    if context.invoked_subcommand is None:
        from classicbox import web

        web.serve(open_browser=True)


@app.command()
def serve(
    host: Annotated[str, typer.Option(help="The address to listen on.")] = "0.0.0.0",
    port: Annotated[
        int | None, typer.Option(min=0, max=65535, help="By default 8022, or the next free one.")
    ] = None,
    db: Annotated[
        str | None,
        typer.Option(envvar="CLASSICBOX_DB", help="sqlite:///FILE or postgresql://…"),
    ] = None,
    browser: Annotated[bool, typer.Option(help="Open a browser too.")] = False,
) -> None:
    """Host the box."""
    from classicbox import web

    web.serve(host, port, db, browser)


@app.command()
def verify(
    record: Annotated[Path, typer.Argument(exists=True, dir_okay=False)],
    commitment: Annotated[
        str | None, typer.Option(help="The hash that the table showed at the start.")
    ] = None,
) -> None:
    """Check every die and shuffle of a table's record against its seed."""
    from classicbox.tables import fairness
    from classicbox.text.wording import wording

    try:
        data = msgspec.json.decode(record.read_bytes())
    except (msgspec.DecodeError, UnicodeDecodeError, RecursionError) as error:
        raise refusal("damaged-record", cause=str(error)) from None
    found = fairness.verify(data, commitment)
    tell = wording().tell
    print(tell(say("verify-fair", dice=found.dice, shuffles=found.shuffles)))
    print(tell(say("verify-commitment", commitment=found.commitment)))
    if found.played_on is not None:
        print(tell(say("verify-played-on", moves=found.played_on)))
