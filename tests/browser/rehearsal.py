"""Short games, played beforehand without a browser, to be played again with one."""

import random
from functools import cache

import classicbox
from classicbox.engine.options import Number, Numbers, Subset
from classicbox.match.catalogue import find_game

SEEDS = range(6)
WORTH_PLAYING = 5


def shortest_rules(game, slack):
    rules = {}
    for option in game.options:
        if isinstance(option, Number):
            rules[option.name] = option.low + slack
        elif isinstance(option, Subset):
            rules[option.name] = [option.choices[-1]]
        elif isinstance(option, Numbers):
            rules[option.name] = [2, 3]
    return rules


def any_move(moves, luck):
    """Each kind of move is as likely as the next, however many ways there are to make it."""
    verb = luck.choice(sorted({move.split()[0] for move in moves}))
    return luck.choice([move for move in moves if move.split()[0] == verb])


def turns_of(match, seat):
    """The numbers of the moves that this seat made."""
    return [n for n, (mover, _) in enumerate(match.moves) if mover == seat]


def random_game(game, seed, slack):
    players, luck = max(2, game.seats[0]), random.Random(seed)
    match = classicbox.new(game.id, players, seed=seed, rules=shortest_rules(game, slack))
    while not match.over:
        seat = luck.choice(match.to_act)
        match.play(seat, any_move(match.legal_moves(seat), luck))
    return match


@cache
def rehearsed(game_id):
    """Of a few random games, the shortest in which seat 0 has enough to do."""
    for slack in (0, 2):
        matches = [random_game(find_game(game_id), seed, slack) for seed in SEEDS]
        if worthy := [match for match in matches if len(turns_of(match, 0)) >= WORTH_PLAYING]:
            return min(worthy, key=lambda match: len(match.moves))
    return max(matches, key=lambda match: len(turns_of(match, 0)))
