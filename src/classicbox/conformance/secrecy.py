"""Swapping cards that a seat has not seen changes nothing for that seat.

Which cards those are comes from the game's `audit`, never from the view under test. The game
is played again from its latest shuffle, with the same moves and the unseen cards moved about.
"""

from collections.abc import Sequence

from classicbox.conformance.playthrough import Moment, Playthrough
from classicbox.conformance.views import LIGHT_EFFORT
from classicbox.engine import Seat
from classicbox.engine.chance import RecordedChance, seed_bytes
from classicbox.match.records import json_ready

_SWAPS = 6


def check_secrecy(played: Playthrough, at: int, viewer: Seat | None) -> None:
    shuffles = played.moments[at].decks
    if not shuffles:
        return
    since = next(n for n, moment in enumerate(played.moments) if moment.decks == shuffles)
    real = played.moments[since : at + 1]
    twin = _twin(played, since, real, viewer)
    if twin is not None:
        ours, theirs = _experience(played, real, viewer), _experience(played, twin, viewer)
        leaks = [part for part in ours if ours[part] != theirs[part]]
        played.require(not leaks, f"unseen cards change the {leaks} of seat {viewer}", at)


def _twin(
    played: Playthrough, since: int, real: Sequence[Moment], viewer: Seat | None
) -> list[Moment] | None:
    """The same moments from another shuffle, which the rules give the viewer no way to tell."""
    sights = [_sight(played, moment, viewer) for moment in real]
    seen = {card for lots, _ in sights for lot in lots for card in lot}
    deck = list(played.chance.decks[real[0].decks - 1])
    unseen = [place for place, card in enumerate(deck) if card not in seen]
    twin = None
    for size in [len(unseen)] + [2] * _SWAPS if len(unseen) > 1 else []:
        places = played.rng.shuffled(unseen)[:size]
        moved = list(deck)
        for place, source in zip(places, [*places[1:], places[0]], strict=True):
            moved[place] = deck[source]
        again = _play_again(played, since, real, moved)
        if again and [_sight(played, moment, viewer) for moment in again] == sights:
            deck, twin = moved, again
            if size > 2:
                break
    return twin


def _play_again(
    played: Playthrough, since: int, real: Sequence[Moment], deck: list[str]
) -> list[Moment] | None:
    """None if the other deck does not allow the same moves."""
    before = played.moments[since - 1] if since else Moment(None, 0, 0)
    decks = [*played.chance.decks[before.decks : real[0].decks - 1], deck]
    chance = RecordedChance(seed_bytes(0), played.chance.dice[before.dice :], decks)
    again = [
        played.advance(before, real[0].seat, real[0].move, chance)
        if since
        else played.begin(chance)
    ]
    for moment in real[1:]:
        if moment.move not in played.game.moves(again[-1].state, moment.seat):
            return None
        again.append(played.advance(again[-1], moment.seat, moment.move, chance))
    return again if len(chance.decks) == len(decks) else None


def _sight(
    played: Playthrough, moment: Moment, viewer: Seat | None
) -> tuple[list[list[str]], list[Seat]]:
    """What the rules themselves show: the cards open to the viewer, and who is to act."""
    lots = played.game.audit(moment.state) if played.game.audit else ()
    visible = [sorted(lot.items) for lot in lots if lot.seen_by is None or viewer in lot.seen_by]
    return visible, list(played.game.to_act(moment.state))


def _experience(
    played: Playthrough, moments: Sequence[Moment], viewer: Seat | None
) -> dict[str, object]:
    seen = played.seen_by(moments[-1].state, viewer)
    return {
        "view": json_ready(seen.view),
        "moves": seen.moves,
        "scene": json_ready(seen.scene()),
        "events": [event.seen_by(viewer) for moment in moments for event in moment.events],
        "scores": list(played.game.outcome(moments[-1].state).scores),
        "bot move": seen.moves and seen.choose(seen.turn("hard", played.seed, LIGHT_EFFORT)),
    }
