"""The game and the house rules that a command line names."""

from collections.abc import Sequence
from typing import Any

import msgspec

from classicbox.engine import (
    AnyGame,
    Choice,
    Flag,
    Numbers,
    Option,
    Position,
    Refusal,
    Subset,
    quoted,
    refusal,
)
from classicbox.match import find_game, game_ids
from classicbox.terminal.complaints import guessing, nearest
from classicbox.terminal.voice import Voice

_FLAGS = {
    "": True,
    "true": True,
    "yes": True,
    "on": True,
    "false": False,
    "no": False,
    "off": False,
}


def game(voice: Voice, word: str) -> AnyGame:
    try:
        return find_game(word)
    except Refusal as error:
        raise guessing(error, nearest(word, game_ids(), 0.75) or _by_name(voice, word)) from None


def house_rules(game: AnyGame, preset: str | None, settings: Sequence[str]) -> dict[str, Any]:
    """The preset's rules with each `name=value` on top. The engine checks them."""
    if preset is not None and preset not in game.presets:
        allowed = ", ".join(game.presets) or "–"
        unknown = refusal("usage-unknown-preset", word=quoted(preset), allowed=allowed)
        raise guessing(unknown, nearest(preset, game.presets))
    rules = dict(game.presets[preset]) if preset else {}
    options = {option.name: option for option in game.options}
    for setting in settings:
        name, equals, value = setting.partition("=")
        option = options.get(name)
        if option and not equals and not isinstance(option, Flag):
            raise refusal("usage-rule", word=quoted(setting))
        rules[name] = _checked(option, value) if option else value
    return rules


def written(value: object) -> str:
    """A house rule's value as `--rule` takes it."""
    if isinstance(value, list | tuple) and value and isinstance(value[0], str | int):
        return ",".join(map(str, value))
    return value if isinstance(value, str) else msgspec.json.encode(value).decode()


def _checked(option: Option, text: str) -> Any:
    try:
        return option.checked(_value(option, text))
    except Refusal as error:
        close = nearest(text, option.choices) if isinstance(option, Choice) else None
        raise guessing(error, close and f"{option.name}={close}") from None


def _value(option: Option, text: str) -> object:
    if isinstance(option, Flag):
        return _FLAGS.get(text.lower())
    if isinstance(option, Choice | Position) and text != "null":
        return text
    if isinstance(option, Subset) and not text.startswith("["):
        return [word.strip() for word in text.split(",")]
    bare_list = isinstance(option, Numbers) and text[:1].isdigit()
    try:
        return msgspec.json.decode(f"[{text}]" if bare_list else text)
    except (ValueError, RecursionError):
        return text


def _by_name(voice: Voice, word: str) -> str | None:
    """People know a game by its names in their own language."""
    ids: dict[str, str] = {}
    for game_id in game_ids():
        spoken = voice.of_game(find_game(game_id).package)
        names = [spoken.words(key) for key in ("name", "aliases") if spoken.has(key)]
        ids |= {name.strip(): game_id for name in [game_id, *",".join(names).split(",")]}
    return ids.get(nearest(word, ids) or "")
