"""Cutting PGN or PDN into games, which are written alike but for their moves.

python-chess's own reader passes over any word that it does not know, and ends a game at a blank
line. Here every word of a main line is kept, so that a misprint is named instead of skipped.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from classicbox.engine import Text, quoted, say
from classicbox.formats.results import ENDS_A_GAME

MOST_NESTING = 100
MOST_MOVES = 20_000

# No alternative looks further than it, or the one after it, consumes: time stays linear.
_TOKEN = re.compile(
    r"""
    (?P<tag> \[ [ \t]* (?P<name>\w[\w-]*+) \s*+
        " (?P<value> (?:[^"\\\n]|\\.)*+ | .*? ) " [ \t]* \] )
  | (?P<damaged> \[ [ \t]* [A-Za-z] .* )
  | (?P<aside> \{[^{}]*+\} | ;.* | ^%.* | \$[0-9]+ | \.+ | e\.p\. | [!?]+ )
  | (?P<comment> \{ (?:[^}\n]|\n(?![ \t]*\[\w+[ \t]*"))*+ (?P<closed>\})? )
  | (?P<open> \( ) | (?P<close> \) )
  | (?P<draw> (?:1/2|½|0[.,]5) [ ]?[-:][ ]? (?:1/2|½|0[.,]5) | 1/2 | ½ )
  | (?P<squares> [0-9]{1,2} (?: [ ]?[-x:][ ]{0,2} [0-9]{1,2} )++ (?![\w/]) [+\#*]? )
  | (?P<number> [0-9]{1,5}+ (?: [ ]?\.(?:[ ]?\.\.+)?\.* | (?=\s) ) )
  | (?P<word> \* | [^\s(){};$!?\[]+ | \S )
    """,
    re.VERBOSE | re.MULTILINE,
)
_ESCAPE = re.compile(r'\\(["\\])')
_JUDGEMENT = re.compile(r"(?:\+/?-|-/?\+|\+/?=|=/?\+|[=~±∓⩲⩱∞□‼⁉⁈⁇+#,]|^T?N)$")
_LIKE_A_MOVE = re.compile(r"[0-9]{1,2}([-x:][0-9]{1,2})+|[kqrbn]?([-x:]?[a-h][1-8])+", re.I)
_OPENS_DRAUGHTS = re.compile(r"[0-9]+[-x:]|[a-h][36][-x:]?[a-h][45]", re.I)
# What word processors and Cyrillic keyboards make of a move. Each keeps its length.
_LOOKALIKES = str.maketrans("–—−‑×Xхасе…♔♕♖♗♘♚♛♜♝♞", "----xxxace.KQRBNKQRBN")


class Written(NamedTuple):
    number: int
    move: str


@dataclass
class Transcript:
    """One game as its file has it, without comments and variations."""

    tags: dict[str, str] = field(default_factory=dict)
    moves: list[Written] = field(default_factory=list)
    last_word: str | None = None
    """The result that follows the moves."""
    fault: Text | None = None
    """What is wrong with the text after `moves`."""

    def tag(self, name: str) -> str:
        """Whatever its capitals; empty if there is none."""
        found = (value for key, value in self.tags.items() if key.lower() == name.lower())
        return next(found, "").strip()

    def game(self) -> str | None:
        """Chess or draughts, if anything in it tells."""
        game_type = self.tag("GameType").partition(",")[0]
        if game_type.isdecimal():
            return "chess" if game_type == "0" else "draughts"
        if fen := self.tag("FEN"):
            return "draughts" if ":" in fen else "chess"
        if self.moves and _LIKE_A_MOVE.fullmatch(first := self.moves[0].move):
            return "draughts" if _OPENS_DRAUGHTS.match(first) else "chess"
        return "draughts" if self.tag("Result") in ("2-0", "1-1", "0-2", "0-0") else None


def transcripts(text: str) -> Iterator[Transcript]:
    draft = _Draft()
    for token in _TOKEN.finditer(text.translate(_LOOKALIKES)):
        if token.lastgroup == "aside":
            continue
        if draft.ends_before(token):
            yield from draft.finished()
            draft = _Draft()
        draft.add(token, text)
    yield from draft.finished()


class _Draft:
    def __init__(self) -> None:
        self.game = Transcript()
        self.headed = False
        self.begun = False
        self.depth = 0
        self.number = 0

    def ends_before(self, token: re.Match[str]) -> bool:
        game, kind = self.game, token.lastgroup
        if game.last_word is not None:
            return True
        if kind in ("tag", "damaged"):
            return self.begun or token["name"] == next(iter(game.tags), "")
        starts_again = kind == "number" and token[0] == "1." and len(game.moves) > 1
        return starts_again and not self.depth and token.string[token.start() - 1] == "\n"

    def add(self, token: re.Match[str], original: str) -> None:
        match token.lastgroup:
            case "tag":
                name, value = (original[slice(*token.span(part))] for part in ("name", "value"))
                self.game.tags[name] = _ESCAPE.sub(r"\1", value)
                self.headed = True
            case "damaged":
                self._fail(say("file-bad-tag", tag=quoted(original[slice(*token.span())])))
                self.headed = True
            case "comment" if not token["closed"]:
                self._fail(say("file-open-comment"))
                self.begun = True
            case "open":
                self.depth += 1
                self.begun = True
                if self.depth > MOST_NESTING:
                    self._fail(say("file-too-deep", most=MOST_NESTING))
            case "close" if self.depth:
                self.depth -= 1
            case "close":
                self._fail(say("file-stray-bracket"))
            case "draw" | "squares" | "number" | "word" if not self.depth:
                self._main_line(token.lastgroup, token[0].replace(" ", ""))
                self.begun = True

    def finished(self) -> Iterator[Transcript]:
        """The game, unless this was only a title or a remark between games."""
        game = self.game
        if self.depth:
            self._fail(say("file-open-variation"))
        if game.moves and game.moves[-1].move == game.tag("Result"):
            game.moves.pop()  # a tournament's own way of scoring, such as 4-6
        opening = game.moves[: 2 if self.number else 1]
        if self.headed or any(_LIKE_A_MOVE.fullmatch(move) for _, move in opening):
            yield game

    def _main_line(self, kind: str | None, word: str) -> None:
        game = self.game
        if kind == "number" and self._is_move_number(word):
            self.number = int(word.rstrip("."))
        elif kind == "draw":
            game.last_word = "1/2-1/2"
        elif word in ENDS_A_GAME or (word == "0-0" and game.game() == "draughts"):
            game.last_word = word
        elif len(game.moves) == MOST_MOVES:
            self._fail(say("file-too-long", most=MOST_MOVES))
        elif not game.fault and (move := _JUDGEMENT.sub("", word[:40]).rstrip("*")):
            game.moves.append(Written(self.number or len(game.moves) // 2 + 1, move))

    def _is_move_number(self, word: str) -> bool:
        """Without its dot it must be the next one, or it may be half of a move."""
        return word.endswith(".") or not self.begun or int(word) == self.number + 1

    def _fail(self, fault: Text) -> None:
        self.game.fault = self.game.fault or fault
