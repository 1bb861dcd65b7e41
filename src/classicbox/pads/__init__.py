"""Score pads for real dice and cards. The players' device keeps the entries; nothing is stored."""

from classicbox.pads.reading import Page, open_pad, read

__all__ = ["Page", "open_pad", "read"]
