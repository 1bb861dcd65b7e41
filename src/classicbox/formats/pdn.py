"""Draughts games in Portable Draughts Notation 3.0."""

import re
from collections.abc import Iterable, Iterator
from functools import partial
from typing import NamedTuple

from classicbox.engine import Move, Refusal, quoted, refusal
from classicbox.formats.layout import numbered, page
from classicbox.formats.replaying import Misplay, replayed
from classicbox.formats.results import OUT_OF_ONE, OUT_OF_TWO, UNFINISHED, result_of, usual
from classicbox.formats.transcripts import Transcript
from classicbox.games.draughts.fen import read_fen, square_name, square_number, write_fen
from classicbox.games.draughts.position import opening
from classicbox.games.draughts.variants import VARIANTS
from classicbox.match import Match, new


class _Custom(NamedTuple):
    """How the standard has a variant written."""

    game_type: str
    results: tuple[str, str, str] = OUT_OF_ONE
    algebraic: bool = False
    jump: str = "x"


_CUSTOMS = {
    "international": _Custom("20", OUT_OF_TWO),
    "english": _Custom("21"),
    "russian": _Custom("25", algebraic=True, jump=":"),
    "brazilian": _Custom("26", algebraic=True),
}
_NAMES = {custom.game_type: variant for variant, custom in _CUSTOMS.items()} | {
    "standard": "international", "american": "english", "checkers": "english",
    "1": "Chinese chess", "22": "Italian draughts", "23": "Pool checkers",
    "24": "Spanish draughts", "27": "Canadian draughts", "28": "Portuguese draughts",
    "29": "Czech draughts", "30": "Turkish draughts", "31": "Thai draughts",
    "40": "Frisian draughts", "41": "Spantsiretti draughts",
}  # fmt: skip
_SQUARE = re.compile(r"[a-h][1-8]|[0-9]+")
_MOVE = re.compile(r"[0-9]{1,2}([-x:][0-9]{1,2})+|[a-h][1-8]([-x:]?[a-h][1-8])+")


def read(transcript: Transcript) -> Match:
    """As the first variant that its moves fit. If none does, the one that went furthest says why."""
    failures: list[Misplay | Refusal] = []
    for variant in _named(transcript) or _likely(transcript):
        try:
            rules = {"variant": variant, "start": _start(variant, transcript.tag("FEN"))}
            spell = partial(_in_numbers, variant)
            return replayed(transcript, "draughts", rules, spell, VARIANTS[variant].first)
        except Misplay as misplay:
            failures.append(misplay)
        except Refusal as cause:
            failures.append(cause)
    raise max(failures, key=lambda failure: failure.made if isinstance(failure, Misplay) else -1)


def write(match: Match) -> str:
    rules = match.rules
    variant, custom = VARIANTS[rules["variant"]], _CUSTOMS[rules["variant"]]
    facts = {"Result": result_of(match, variant.first, custom.results)}
    if not match.over and not usual(given := match.tags.get("Result", UNFINISHED)):
        facts["Result"] = given  # such as 0-0, which no match can hold
    facts["GameType"] = custom.game_type
    if rules["start"]:
        facts["FEN"] = write_fen(read_fen(variant, rules["start"]), custom.algebraic)
    second_starts = bool(match.moves) and match.moves[0][0] != variant.first
    # The standard ends every game with a star, and keeps the result in its tag.
    return page(match, facts, [*numbered(list(_spelt(match, custom)), 1, second_starts), "*"])


def _named(transcript: Transcript) -> list[str]:
    given = transcript.tag("GameType").partition(",")[0].strip() or transcript.tag("Variant")
    if given.lower() in ("", "?", "from position"):
        return []
    name = _NAMES.get(given.lower(), given)
    if name.lower() not in _CUSTOMS:
        raise refusal("file-other-variant", variant=quoted(name))
    return [name.lower()]


def _likely(transcript: Transcript) -> list[str]:
    fen = transcript.tag("FEN")
    words = " ".join([fen.partition(":H")[0].lower(), *(move for _, move in transcript.moves)])
    if re.search(r"[a-h][1-8][-x:,a-h]", words.lower().replace(":b", ":")):
        return ["russian", "brazilian", "english"]
    large = any(32 < int(number) <= 50 for number in re.findall("[0-9]{2}", words))
    small = ["english", "russian", "brazilian"]
    if large or not (fen or transcript.moves) or transcript.tag("Result") in OUT_OF_TWO:
        return ["international", *small]
    return [*small, "international"]


def _start(variant: str, fen: str) -> str | None:
    if not fen:
        return None
    try:
        # A diagram may leave open whose turn it is.
        position = read_fen(VARIANTS[variant], fen.replace("?", "W", 1))
    except Refusal as cause:
        raise Refusal.because(cause.reason, "classicbox.games.draughts") from None
    start = write_fen(position)
    return None if start == write_fen(opening(VARIANTS[variant])) else start


def _in_numbers(variant: str, words: Iterable[str]) -> Iterator[Move]:
    """Our own spelling is the quickest to play. The game reads or refuses any other."""
    grid = VARIANTS[variant].grid
    for word in map(str.lower, words):
        names = _SQUARE.findall(word) if _MOVE.fullmatch(word) else []
        numbers = [square_number(grid, name) for name in names]
        sign = "x" if "x" in word or ":" in word else "-"
        yield sign.join(map(str, numbers)) if numbers and all(numbers) else word


def _spelt(match: Match, custom: _Custom) -> Iterator[str]:
    """A capture is written by its two ends, unless another has the same."""
    again = new("draughts", seed=0, rules=match.rules)
    grid = VARIANTS[match.rules["variant"]].grid
    for seat, move in match.moves:
        stops, sign = move.split("-"), "-"
        if "x" in move:
            alike = [other for other in again.legal_moves(seat) if _ends(other) == _ends(move)]
            stops, sign = move.split("x") if len(alike) > 1 else _ends(move), custom.jump
        yield sign.join(
            square_name(grid, int(stop)) if custom.algebraic else stop for stop in stops
        )
        again.play(seat, move)


def _ends(capture: Move) -> list[str]:
    stops = capture.split("x")
    return [stops[0], stops[-1]]
