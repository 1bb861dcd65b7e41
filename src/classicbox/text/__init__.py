"""Fluent text that the server, the terminal and the browser share."""

from classicbox.text.phrases import Argument, Text, say

__all__ = ["Argument", "Text", "say"]
