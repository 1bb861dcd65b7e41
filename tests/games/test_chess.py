import random

import chess
import pytest

import classicbox

CASTLES = "r3k2r/8/8/8/8/8/8/R3K2R w KQkq - 0 1"
PROMOTES = "7k/P7/8/8/8/8/8/K7 w - - 0 1"
PINNED = "4r2k/8/8/8/8/8/4N3/4K3 w - - 0 1"
CHECKED = "4r2k/8/8/8/8/8/P7/4K3 w - - 0 1"
THERE_AND_BACK = "Nf3 Nf6 Ng1 Ng8 "


def game(moves="", **rules):
    match = classicbox.new("chess", rules=rules)
    for move in moves.split():
        match.play(match.to_act[0], move)
    return match


def ending(match):
    return match.reason and match.reason.key


def rook_ending(clock):
    return f"7k/8/6K1/8/8/8/8/R7 w - - {clock} 90"


def test_white_begins_with_twenty_moves_in_uci():
    match = game()
    assert (match.to_act, len(match.legal_moves(0)), match.legal_moves(1)) == ([0], 20, [])
    assert "g1f3" in match.legal_moves(0)


@pytest.mark.parametrize(
    ("start", "san", "uci"),
    [
        (None, "Nf3!?", "g1f3"),
        (None, "e2-e4", "e2e4"),
        (CASTLES, "O-O", "e1g1"),
        (CASTLES, "0-0-0", "e1c1"),
        (PROMOTES, "a8=N", "a7a8n"),
        ("7k/8/8/3pP3/8/8/8/K7 w - d6 0 2", "exd6 e.p.", "e5d6"),
    ],
)
def test_san_is_accepted_and_recorded_as_uci(start, san, uci):
    match = game(start=start)
    match.play(0, san)
    assert match.moves == [(0, uci)]


def test_checkmate_wins():
    match = game("f3 e5 g4 Qh4#")
    assert (match.winners, match.scores, ending(match)) == ([1], [0, 1], "end-checkmate")


def test_stalemate_is_a_draw():
    match = game("Qg6", start="7k/8/8/8/8/8/8/K5Q1 w - - 0 1")
    assert (match.winners, match.scores, ending(match)) == ([], [0.5, 0.5], "end-stalemate")


def test_too_few_pieces_to_mate_is_a_draw():
    assert ending(game("a8=B", start=PROMOTES)) == "end-material"


def test_the_third_repetition_ends_the_game():
    assert not game(THERE_AND_BACK + "Nf3 Nf6 Ng1").over
    assert ending(game(THERE_AND_BACK * 2)) == "end-repetition"


def test_a_position_with_other_castling_rights_is_another_position():
    assert not game("Rb1 Rb8 Ra1 Ra8 " * 2, start=CASTLES).over


def test_only_a_possible_en_passant_makes_a_position_different():
    shuffle = "Nf6 Nf3 Ng8 Ng1 " * 2
    assert game("e4 " + shuffle).over
    assert not game("a3 d5 a4 d4 e4 " + shuffle).over


def test_fifty_quiet_moves_end_the_game_unless_the_last_one_mates():
    assert not game("Ra2", start=rook_ending(98)).over
    assert ending(game("Ra2", start=rook_ending(99))) == "end-fifty-moves"
    assert ending(game("Ra8", start=rook_ending(99))) == "end-checkmate"


def test_claimed_draws_end_by_themselves_only_at_five_times_and_75_moves():
    assert ending(game(THERE_AND_BACK * 4, draws="claimed")) == "end-fivefold"
    late = game("Ra2", start=rook_ending(149), draws="claimed")
    assert ending(late) == "end-seventy-five-moves"


@pytest.mark.parametrize(
    ("moves", "start", "reason"),
    [
        (THERE_AND_BACK * 2, None, "end-repetition"),
        (THERE_AND_BACK + "Nf3 Nf6 Ng1", None, "end-repetition"),
        ("", rook_ending(100), "end-fifty-moves"),
    ],
)
def test_the_player_to_move_may_claim_a_draw(moves, start, reason):
    match = game(moves, start=start, draws="claimed")
    [seat] = match.to_act
    with pytest.raises(classicbox.IllegalMove, match="no draw to claim"):
        match.claim_draw(1 - seat)
    match.claim_draw(seat)
    assert (match.scores, ending(match)) == ([0.5, 0.5], reason)


def test_a_second_occurrence_is_no_ground_for_a_claim():
    with pytest.raises(classicbox.IllegalMove, match="no draw to claim"):
        game(THERE_AND_BACK, draws="claimed").claim_draw(0)


def test_players_may_resign_or_agree_a_draw():
    resigned, agreed = game("e4"), game("e4")
    resigned.resign(0)
    agreed.agree_draw()
    assert (resigned.scores, agreed.scores) == ([0, 1], [0.5, 0.5])


def test_a_move_leaves_a_copy_of_the_match_alone():
    match = game("e4")
    twin, before = match.copy(), match.view(1)
    match.play(1, "e5")
    assert twin.view(1) == before
    twin.play(1, "c5")
    assert (match.view(0)["played"], twin.view(0)["played"]) == (["e4", "e5"], ["e4", "c5"])
    assert twin.view(0) == game("e4 c5").view(0)


@pytest.mark.parametrize(
    ("moves", "told", "captured"),
    [
        ("e4 a6 e5 d5 exd6", ["took-en-passant"], "p"),
        ("e4 e5 Bc4 Nc6 Bxf7", ["took", "checked"], "p"),
        ("e4 e5 Bc4 Nc6 Nf3 Nf6 O-O", ["castled-short"], ""),
        ("a4 b5 axb5 Na6 bxa6 Bb7 axb7 h6 bxa8=Q", ["took", "promoted"], "pnbr"),
    ],
)
def test_the_log_tells_what_a_move_did(moves, told, captured):
    match = game(moves)
    assert [event.key for event in match.events(None)] == told
    assert match.view(None)["captured"] == captured


@pytest.mark.parametrize("seed", range(6))
def test_a_random_game_goes_and_ends_as_python_chess_says(seed):
    rng, match, board = random.Random(seed), game(draws="claimed"), chess.Board()
    while not match.over:
        assert board.outcome() is None
        [seat] = match.to_act
        assert set(match.legal_moves(seat)) == {move.uci() for move in board.legal_moves}
        board.push_uci(match.play(seat, rng.choice(match.legal_moves(seat))))
    assert match.scores[0] == {"1-0": 1, "0-1": 0, "1/2-1/2": 0.5}[board.result()]


@pytest.mark.parametrize(
    ("fen", "code"),
    [
        ("", "bad-fen-length"),
        (CASTLES + " 7", "bad-fen-length"),
        ("8/8/8 w", "bad-fen-board"),
        ("7k/8/8/8/8/8/8/K7 x", "bad-fen-turn"),
        ("7k/8/8/8/8/8/8/K7 w X", "bad-fen-castling"),
        ("7k/8/8/8/8/8/8/K7 w - z9", "bad-fen-en-passant"),
        ("7k/8/8/8/8/8/8/K7 w - - -1", "bad-fen-counter"),
        ("7k/8/8/8/8/8/8/K7 w - - 0 " + "9" * 30, "bad-fen-counter"),
        ("8/8/8/8/8/8/8/8", "impossible-kings"),
        ("7k/8/8/8/8/8/8/K1K5", "impossible-kings"),
        ("P6k/8/8/8/8/8/8/K7", "impossible-pawns"),
        ("7k/8/8/8/8/P7/PPPPPPPP/K7", "impossible-material"),
        ("7k/8/8/8/8/8/8/K6R w", "impossible-wrong-side-in-check"),
        ("7k/8/8/8/8/8/8/K7 w K", "impossible-castling"),
        ("7k/8/8/8/8/8/8/K7 w - e6", "impossible-en-passant"),
        ("7k/8/8/8/8/1n6/2n5/K7 w", "impossible-check"),
    ],
)
def test_a_bad_fen_is_refused_with_the_cause(fen, code):
    with pytest.raises(classicbox.Refusal) as refused:
        game(start=fen)
    assert refused.value.code == code != refused.value.message


@pytest.mark.parametrize(
    ("start", "move", "code"),
    [
        (None, "hello", "not-a-move"),
        (None, "--", "not-a-move"),
        (None, "e4e5", "empty-square"),
        (None, "e7e5", "not-your-piece"),
        (None, "d1d2", "own-piece"),
        (None, "a1a4", "way-blocked"),
        (None, "g1g3", "how-knight"),
        (None, "e2d3", "how-pawn"),
        (None, "Nd4", "none-can-go"),
        (None, "e2e4q", "no-promotion"),
        (None, "O-O", "castling-blocked"),
        (PINNED, "Nc3", "pinned"),
        (PINNED, "e1g1", "castling-moved"),
        (CHECKED, "a3", "in-check"),
        (CHECKED, "e1e2", "into-check"),
        (PROMOTES, "a7a8", "choose-promotion"),
        ("7k/8/8/8/8/8/K7/R4R2 w - - 0 1", "Rc1", "which-piece"),
        ("5rk1/8/8/8/8/8/8/4K2R b K - 0 1", "O-O", "castling-moved"),
        ("5rk1/8/8/8/8/8/8/4K2R w K - 0 1", "e1g1", "castling-through-check"),
        ("4r1k1/8/8/8/8/8/8/4K2R w K - 0 1", "e1g1", "castling-in-check"),
    ],
)
def test_a_refused_move_says_why(start, move, code):
    match = game(start=start)
    with pytest.raises(classicbox.IllegalMove) as refused:
        match.play(match.to_act[0], move)
    assert refused.value.code == code != refused.value.message


def test_a_promotion_ends_with_a_choice_of_four_buttons():
    scene = game(start=PROMOTES).seen_by(0).scene()
    [taps] = [action.taps for action in scene.actions if action.move == "a7a8n"]
    icons = {button.tap: button.icon for button in scene.buttons}
    assert (taps[:2], icons[taps[2]], len(icons)) == (["a7", "a8"], "chess-knight", 4)


def test_the_rook_slides_with_a_castling_king():
    pieces = game("O-O-O", start=CASTLES).seen_by(1).scene().zones[0].pieces
    assert {piece.path for piece in pieces if piece.path} == {("e1", "c1"), ("a1", "d1")}


def test_black_sees_the_board_turned_with_the_last_move_the_check_and_the_capture():
    scene = game("e4 e5 Bc4 Nc6 Bxf7").seen_by(1).scene()
    board, whites_loot, blacks_loot, _ = scene.zones
    assert board.flipped
    assert board.marks == {"c4": "last", "f7": "last", "e8": "check"}
    assert [(man.colour, man.shape) for man in whites_loot.pieces] == [("black", "chess-pawn")]
    assert not blacks_loot.pieces


def test_the_move_list_is_numbered_from_the_starting_position():
    match = game("O-O Ra2", start=CASTLES.replace("w KQkq - 0 1", "b KQkq - 0 12"))
    lines = match.seen_by(0).scene().zones[-1].lines
    written = [(line.label, *(cell.value for cell in line.cells)) for line in lines]
    assert written == [("12.", "…", "O-O"), ("13.", "Ra2", None)]
