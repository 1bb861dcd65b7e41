"""A game on the page, as PGN and PDN both lay it out."""

import re
import textwrap
from collections.abc import Mapping, Sequence

from classicbox.formats.replaying import COLOURS
from classicbox.match import Match
from classicbox.match.frames import name_tag

_ROSTER = {
    "Event": "?", "Site": "?", "Date": "????.??.??", "Round": "?",
    "White": "?", "Black": "?", "Result": "*",
}  # fmt: skip
_FROM_THE_MATCH = ("result", "fen", "setup", "gametype", "variant", "draws", "plycount")
_TAG_NAME = re.compile(r"[A-Z][A-Za-z0-9_]*")
_BREAKS = re.compile(r"[\x00-\x1f\x7f\x85\u2028\u2029\ud800-\udfff]")


def page(match: Match, facts: Mapping[str, str], words: Sequence[str]) -> str:
    """`facts` are the tags that follow from the match itself, and replace those it came with."""
    tags = dict(_ROSTER)
    for seat, colour in enumerate(COLOURS):
        tags[colour] = match.tags.get(name_tag(seat), "?")
    for name, value in match.tags.items():
        if _TAG_NAME.fullmatch(name) and name.lower() not in _FROM_THE_MATCH:
            tags[name] = value
    tags |= facts
    if match.rules["draws"] != "automatic":
        tags["Draws"] = match.rules["draws"]
    if "PlyCount" in match.tags:
        tags["PlyCount"] = str(len(match.moves))
    head = "".join(f'[{name} "{_escaped(value)}"]\n' for name, value in tags.items())
    body = textwrap.fill(" ".join(words), 79, break_on_hyphens=False, break_long_words=False)
    return f"{head}\n{body.replace('_', ' ')}\n\n"


def numbered(moves: Sequence[str], number: int = 1, second_starts: bool = False) -> list[str]:
    """An underscore keeps each number on the line of its move."""
    words = list(moves)
    for half, move in enumerate(moves, second_starts):
        if half % 2 == 0:
            words[half - second_starts] = f"{number + half // 2}._{move}"
    if second_starts and words:
        words[0] = f"{number}..._{moves[0]}"
    return words


def _escaped(value: str) -> str:
    return _BREAKS.sub(" ", value).replace("\\", "\\\\").replace('"', '\\"')
