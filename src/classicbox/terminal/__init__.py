"""The command line."""

from classicbox.terminal.commands import main

__all__ = ["main"]
