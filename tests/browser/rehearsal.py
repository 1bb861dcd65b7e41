"""Short games, played beforehand without a browser, to be played again with one."""

import random
from functools import cache

import classicbox
from classicbox.engine.options import Number, Numbers, Subset
from classicbox.match.catalogue import find_game

SEEDS = range(6)
WORTH_PLAYING = 8


def shortest_rules(game):
    rules = {}
    for option in game.options:
        if isinstance(option, Number):
            rules[option.name] = option.low
        elif isinstance(option, Subset):
            rules[option.name] = [option.choices[-1]]
        elif isinstance(option, Numbers):
            rules[option.name] = [2, 3]
    return rules


def start(game_id, seed):
    game = find_game(game_id)
    players = max(2, game.seats[0])
    return classicbox.new(game_id, players=players, seed=seed, rules=shortest_rules(game))


def turns_of(match, seat):
    """The numbers of the moves that this seat made."""
    return [n for n, (mover, _) in enumerate(match.moves) if mover == seat]


@cache
def rehearsed(game_id):
    """Of a few random games, the shortest in which seat 0 has enough to do."""
    matches = [start(game_id, seed) for seed in SEEDS]
    for match, luck in zip(matches, map(random.Random, SEEDS), strict=True):
        while not match.over:
            seat = luck.choice(match.to_act)
            match.play(seat, luck.choice(match.legal_moves(seat)))
    return max(matches, key=lambda m: (min(len(turns_of(m, 0)), WORTH_PLAYING), -len(m.moves)))
