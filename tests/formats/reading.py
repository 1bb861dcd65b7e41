"""Reading a file given as text."""

from classicbox import Match, formats


def games(text, encoding="utf-8"):
    return list(formats.read_bytes(text.encode(encoding)))


def one(text, encoding="utf-8"):
    (match,) = games(text, encoding)
    assert isinstance(match, Match), str(match)
    return match


def problem(text):
    (found,) = games(text)
    assert isinstance(found, formats.Problem), found
    return found


def played(match):
    return " ".join(move for _, move in match.moves)
