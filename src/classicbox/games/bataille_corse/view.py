"""Everyone sees the same: the cards flipped onto the centre, and how high each pile is."""

from collections.abc import Sequence
from itertools import islice

from msgspec import Struct

from classicbox.engine import Lot, Move, Rng, Seat, Text, say
from classicbox.games.bataille_corse.rules import Battle, is_pair, moves
from classicbox.pieces.cards import PACK


class View(Struct, frozen=True):
    """Gathered cards are not listed: a pile is face down, even to its owner."""

    seat: Seat | None
    moves: Sequence[Move]
    slaps: bool
    ace_pays: bool
    piles: tuple[int, ...]
    centre: tuple[str, ...]
    forfeits: int
    turn: Seat
    taking: bool
    debt: int
    claimant: Seat
    out: tuple[Seat, ...]
    gathers: int


def view(battle: Battle, seat: Seat | None) -> View:
    return View(
        seat, () if seat is None else moves(battle, seat), battle.slaps, battle.ace_pays,
        tuple(map(len, battle.piles)), battle.centre, len(battle.forfeits),
        battle.turn, battle.taking, battle.debt, battle.claimant, battle.out, battle.gathers,
    )  # fmt: skip


def imagine(view: View, rng: Rng) -> Battle:
    unseen = iter(rng.shuffled([card for card in PACK if card not in view.centre]))
    piles = tuple(tuple(islice(unseen, size)) for size in view.piles)
    return Battle(
        view.slaps, view.ace_pays, piles, view.centre, tuple(unseen),
        view.turn, view.taking, view.debt, view.claimant, view.out, view.gathers,
    )  # fmt: skip


def audit(battle: Battle) -> Sequence[Lot]:
    return [Lot(battle.centre), *(Lot(pile, ()) for pile in (battle.forfeits, *battle.piles))]


def refuse(view: View, move: str) -> Text | None:
    match move:
        case "slap":
            return say("nothing-to-slap" if view.slaps else "no-slaps")
        case "flip" if view.taking:
            return say("take-first", player=view.turn)
        case "flip":
            return say("not-your-turn")
        case "take":
            return say("not-yours-to-take")
    return None


def missed(then: View, now: View, move: Move) -> Text | None:
    """A slap is judged by what its player saw, so a changed centre neither costs nor pays."""
    if move != "slap":
        return None
    if then.gathers != now.gathers:
        return say("missed-taken")
    if is_pair(then.centre) == is_pair(now.centre):
        return None
    return say("missed-covered" if is_pair(then.centre) else "missed-early")
