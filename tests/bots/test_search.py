"""The general search, on small games given as trees."""

import time

from classicbox.bots.search import Search
from classicbox.engine import Game, Outcome, Rng, Turn, highest_wins, lowest_wins


def turn(tree, hidden=("",), seat=0, level="medium", **settings):
    """A node is a tuple of final scores, or maps each seat that may act to its moves' nodes.

    With `hidden`, the tree is a function of a secret that no seat knows.
    """
    wins = lowest_wins if settings.get("scoring") == "lowest" else highest_wins
    seats = settings.pop("players", 2)
    game = Game(
        id="tree", package=__name__, kind="board", seats=range(2, 5), age=6, minutes=1,
        setup=None, view=None, scene=None,
        to_act=lambda node: list(node) if isinstance(node, dict) else [],
        moves=lambda node, mover: list(node[mover]),
        play=lambda node, mover, move, chance: (node[mover][move], ()),
        outcome=lambda node: Outcome([0] * seats) if isinstance(node, dict) else wins(node),
        imagine=lambda view, rng: tree(rng.choice(hidden)) if callable(tree) else tree,
        **settings,
    )  # fmt: skip
    return Turn(game, seat, None, game.moves(game.imagine(None, Rng(1)), seat), level, Rng(1))


def endless():
    node = {}
    node[0] = {"on": node, "round": node}
    return node


def test_it_expects_the_opponent_to_find_the_one_good_reply():
    trap = {1: {"a": (1, 0), "b": (1, 0), "c": (1, 0), "refute": (0, 1)}}
    assert Search().choose(turn({0: {"trap": trap, "draw": (0, 0)}})) == "draw"


def test_each_of_three_players_looks_after_itself():
    trust = {1: {"kind": (3, 2, 0), "spiteful": (0, 0, 5)}}
    assert Search().choose(turn({0: {"trust": trust, "safe": (1, 1, 1)}}, players=3)) == "trust"


def test_a_partners_points_are_not_held_against_it():
    tree = {0: {"together": (2, 0, 2, 0), "level": (3, 3, 3, 3)}}
    worth = Search().weigh(turn(tree, players=4, teams=((0, 2), (1, 3))))
    assert worth["together"] - worth["level"] == 4


def test_it_wants_few_points_where_the_lowest_wins():
    tree = {0: {"many": (9, 5), "few": (1, 5)}}
    assert Search().choose(turn(tree, scoring="lowest")) == "few"


def test_it_cannot_plan_on_knowing_a_secret_later():
    def tree(coin):
        guess = {0: {side: (2, 0) if side == coin else (0, 2) for side in ("heads", "tails")}}
        return {0: {"guess": guess, "settle": (1, 0)}}

    assert Search().choose(turn(tree, hidden=("heads", "tails"))) == "settle"


def test_when_several_seats_may_act_it_does_not_count_on_being_first():
    race = {0: {"grab": (2, 0)}, 1: {"grab": (0, 2)}}
    worth = Search().weigh(turn({0: {"race": race, "draw": (0, 0)}}))
    assert abs(worth["race"]) < 1


def test_an_endless_game_is_cut_at_the_horizon_and_estimated():
    search = Search(horizon=5, estimate=lambda node: [3, 1])
    assert search.weigh(turn(endless(), level="easy")) == {"on": 2, "round": 2}


def test_it_stops_where_the_game_says_that_is_far_enough():
    search = Search(far_enough=lambda first, later: True)
    assert search.weigh(turn({0: {"on": {0: {"win": (1, 0)}}}}, level="easy")) == {"on": 0}


def test_a_policy_finds_a_long_line_that_random_play_misses():
    node = (1, 0)
    for _ in range(30):
        node = {0: {"left": (0, 1), "right": (0, 1), "ahead": node}}
    tree = {0: {"maze": node, "draw": (0, 0)}}
    guided = Search(policy=lambda node, seat, moves, rng: "ahead")
    assert Search().choose(turn(tree, level="easy")) == "draw"
    assert guided.weigh(turn(tree, level="easy"))["maze"] > Search().weigh(turn(tree))["maze"]


def test_a_late_search_still_answers():
    usual = turn(endless(), level="hard")
    late = Turn(usual.game, 0, None, usual.moves, "hard", Rng(1), 1e9, time.monotonic() - 1)
    assert Search().choose(late) in usual.moves
