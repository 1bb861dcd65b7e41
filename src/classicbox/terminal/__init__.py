"""The command line."""

from classicbox.terminal.launch import main

__all__ = ["main"]
