"""What every game's environment promises, for every number of players and every option."""

import copy
from random import Random

import numpy as np
import pytest
from pettingzoo.test import api_test, seed_test

import classicbox
from classicbox.conformance import cases
from classicbox.engine import Rng
from classicbox.match import Match
from classicbox.pettingzoo import env, raw_env

CASES = [case for game in classicbox.games() for case in cases(game)]


def open_actions(game):
    return np.flatnonzero(game.observe(game.agent_selection)["action_mask"])


def moves_behind_the_mask(game):
    """Follows every open action, depth first, down to the move that it ends in."""
    actions = open_actions(game)
    assert len(actions), "a dead end"
    moves = {game.move_for(action) for action in actions}
    for action in actions:
        if game.move_for(action) is None:
            branch = copy.copy(game)
            branch.step(action)
            moves |= moves_behind_the_mask(branch)
    return moves - {None}


def look_closely(case, game, rng):
    match, seat = game.match, game.possible_agents.index(game.agent_selection)
    assert moves_behind_the_mask(game) - {"wait"} == set(match.legal_moves(seat))
    for viewer in {seat, rng.randrange(case.players)}:
        agent, twin = game.possible_agents[viewer], copy.copy(game)
        seen = game.observe(agent)
        assert game.observation_space(agent).contains(seen)
        assert seen["action_mask"].any() == (viewer == seat and not match.over)
        state = case.game.imagine(match.seen_by(viewer).view, Rng(rng.randrange(1000)))
        twin.match = Match(case.game, case.players, match.rules, match.chance.copy(), state)
        assert np.array_equal(twin.observe(agent)["observation"], seen["observation"])


def play_at_random(case, most_moves, share_looked_at, seed=0):
    game, rng = raw_env(case.game.id, case.players, case.rules), Random(f"{case} {seed}")
    game.reset(seed=rng.randrange(2**32))
    for number in range(most_moves):
        if game.match.over:
            break
        if number == 0 or rng.random() < share_looked_at:
            look_closely(case, game, rng)
        seat = game.possible_agents.index(game.agent_selection)
        move = rng.choice(game.match.legal_moves(seat))
        for action in game.actions_for(move):
            game.step(action)
        assert game.match.moves[number:] == [(seat, move)]
    for agent in game.agents:
        assert game.observation_space(agent).contains(game.observe(agent))
    return game


@pytest.mark.parametrize("case", CASES, ids=str)
def test_masks_give_the_legal_moves_and_observations_only_the_view(case):
    play_at_random(case, most_moves=150, share_looked_at=0.05)


@pytest.mark.parametrize("name", classicbox.games())
def test_a_whole_game_stays_in_its_spaces_and_ends_for_everyone(name):
    game = play_at_random(cases(name)[0], most_moves=20_000, share_looked_at=0.02)
    assert all(game.terminations.values())
    assert not any(game.truncations.values())
    assert [info["score"] for info in game.infos.values()] == game.match.scores


@pytest.mark.parametrize("name", classicbox.games())
@pytest.mark.filterwarnings(
    # PettingZoo excuses its own classic games from these by name.
    "ignore:Observation is not a NumPy array",
    "ignore:Observation space for each agent probably should be",
    "ignore:Action mask numpy array is all zeros",
    "ignore:Action mask is a single number",
)
def test_pettingzoo_accepts_the_game(name):
    api_test(env(name), num_cycles=60)
    seed_test(lambda: env(name), num_cycles=30)


@pytest.mark.parametrize("name", classicbox.games())
def test_no_two_actions_mean_the_same(name):
    game = raw_env(name)
    for agent in game.possible_agents:
        assert len(set(game.action_names(agent))) == game.action_space(agent).n
