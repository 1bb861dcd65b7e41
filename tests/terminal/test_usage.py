"""Help, errors, languages, colour and completion."""

import json
import re
import subprocess
import sys

import pytest
import typer

import classicbox
from classicbox.match import find_game
from classicbox.terminal import choices
from classicbox.terminal.commands import app
from classicbox.terminal.language import take_language, usual_language
from classicbox.text import say
from classicbox.text.wording import languages, wording

COMMANDS = typer.main.get_command(app).commands


@pytest.mark.parametrize(
    ("command", "code", "guess"),
    [
        ("paly goose", "usage-unknown-command", "play"),
        ("ludo", "usage-unknown-command", "play ludo"),
        ("play chses", "unknown-game", "chess"),
        ("play merels", "unknown-game", "morris"),
        ("play ludo --player 3", "usage-unknown-option", "--players"),
        ("play morris --rule flyng=true", "unknown-option", "flying"),
        ("play chess --rule draws=claimd", "bad-choice", "draws=claimed"),
        ("play bataille_corse --preset clasic", "usage-unknown-preset", "classic"),
        ("play ludo hrad", "usage-level-or-name", "hard"),
        ("play ludo --level esy", "unknown-level", "easy"),
        ("arena ludo easy meduim", "unknown-level", "medium"),
        ("convert a.json a.png", "file-unknown-format", "pgn"),
        ("play", "usage-missing", None),
        ("play ludo --players", "usage-bad-option", None),
        ("play ludo --players many", "usage-bad-value", None),
        ("play ludo --players 9", "bad-players", None),
        ("play chess Ola Max Eva", "usage-too-many-seats", None),
        ("play kems --rule target", "usage-rule", None),
        ("play kems --rule target=[[[", "bad-number", None),
        ("play goose --save goose.pgn", "file-wrong-format", None),
        ("play goose --save no/folder.json", "terminal-no-file", None),
        ("list everything", "usage-extra", None),
        ("list --lang xx", "bad-choice", None),
        ("replay missing.json", "terminal-no-file", None),
        ("verify .", "terminal-file-failed", None),
    ],
)
def test_a_bad_command_gets_a_code_on_standard_error(cli, command, code, guess):
    said = cli(command)
    assert (said.status, said.out) == (2 if code.startswith("usage-") else 1, "")
    assert said.errors.splitlines()[0].endswith(f"({code})")
    assert re.findall("Did you mean “(.*)”", said.errors) == ([guess] if guess else [])


def test_an_unexpected_fault_is_a_sentence_and_no_traceback(cli, monkeypatch):
    monkeypatch.setattr("classicbox.terminal.shelf.game_ids", lambda: 1 / 0)
    said = cli("list")
    assert said.status == 1
    assert re.fullmatch(r".*ZeroDivisionError.*\(terminal-fault\)\n", said.errors)


@pytest.mark.parametrize("name", COMMANDS)
def test_help_has_its_own_words_for_every_option(cli, name):
    text = " ".join(cli(f"{name} --help").out.split())
    for parameter in COMMANDS[name].params:
        command, attribute = parameter.help.split(".")
        message = say(f"help-{command}")
        words = wording().tell(message, attribute=attribute)
        assert words != wording().tell(message)
        assert words in text


def test_help_loads_no_game_and_no_server():
    script = "from classicbox.terminal.launch import run; import sys; run(['--help'])"
    command = [sys.executable, "-c", f"{script}; print(*sys.modules, file=sys.stderr)"]
    loaded = subprocess.run(command, capture_output=True, text=True, check=True).stderr.split()
    assert "typer" in loaded
    assert not {"fastapi", "sqlalchemy", "numpy", "chess", "classicbox.games.goose"} & set(loaded)


@pytest.mark.parametrize("language", languages())
def test_help_errors_and_play_speak_the_language_asked_for(cli, language):
    tell = wording(language).tell
    assert tell(say("help-commands")) in cli(f"--lang {language} --help").out
    assert tell(say("did-you-mean", guess="ludo")) in cli(f"play ludu --lang={language}").errors
    assert tell(say("keys-resume")) in cli(f"play goose --lang {language}").out


def test_the_option_comes_before_our_variable_and_that_before_the_locale(monkeypatch):
    monkeypatch.setattr("classicbox.terminal.language.languages", lambda: ("en", "fr", "pl", "uk"))
    for name in ("CLASSICBOX_LANGUAGE", "LANGUAGE", "LC_ALL", "LC_MESSAGES"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("LANG", "de_DE.UTF-8")
    assert usual_language() == "en"
    monkeypatch.setenv("LANG", "pl_PL.UTF-8")
    assert usual_language() == "pl"
    monkeypatch.setenv("CLASSICBOX_LANGUAGE", "uk")
    assert usual_language() == "uk"
    assert take_language(["list", "--lang", "fr", "--json"]) == ("fr", ["list", "--json"])


def test_no_color_turns_colour_off(cli, screen, monkeypatch):
    colour = re.compile(r"\x1b\[(\d+;)*[349]\d[;m]")
    assert colour.search(cli("play chess").out)
    monkeypatch.setenv("NO_COLOR", "1")
    assert not colour.search(cli("play chess").out)


def test_names_and_file_names_stay_text(cli):
    match = classicbox.new("five_dice")
    match.tags = {"player-0": "[red]:cat:[/]", "player-1": "\x1b]0;x\x07\x9b2J\u202e"}
    classicbox.save(match, "[b]\x1b[2J.json")
    for command in ("replay", "resume"):
        said = cli(command, "[b]\x1b[2J.json")
        assert said.out.count("[red]:cat:[/]") >= 3
        assert not re.search("[\x07\x1b\x9b\u202e]", said.out)
    assert "“[/]?[2J”" in cli("replay", "[/]\x1b[2J").errors


def test_list_gives_every_game_or_those_for_so_many_players(cli):
    assert [game["id"] for game in json.loads(cli("list --json").out)] == classicbox.games()
    alone = cli("list --players 1").out
    assert "yam" in alone
    assert "chess" not in alone


@pytest.mark.parametrize("game", ["cassino", "chess", "five_dice", "snakes"])
def test_a_rules_page_has_its_pictures_drawn_and_its_options_listed(cli, game):
    said = cli(f"rules {game}")
    assert said.status == 0
    assert not re.search(r"!\[|\{%|option-|🌆", said.out)
    assert all(f"{name}=" in said.out for name in classicbox.new(game).rules)


@pytest.mark.parametrize("game", classicbox.games())
def test_every_house_rule_is_taken_as_it_is_printed(game):
    found = find_game(game)
    for option in found.options:
        for value in (option.default, *option.samples()):
            setting = f"{option.name}={choices.written(value)}"
            assert choices.house_rules(found, None, [setting])[option.name] == option.checked(value)


@pytest.mark.parametrize(
    ("line", "offered"),
    [
        ("classicbox pl", ["play"]),
        ("classicbox play dice_", ["dice_blackjack", "dice_poker"]),
        ("classicbox arena ludo easy ra", ["random"]),
        ("classicbox play morris --rule fly", ["flying=false", "flying=true"]),
        ("classicbox rules bataille_corse --preset c", ["classic"]),
    ],
)
def test_the_shell_completes(cli, monkeypatch, capsys, line, offered):
    monkeypatch.setenv("_CLASSICBOX_COMPLETE", "complete_bash")
    monkeypatch.setenv("COMP_WORDS", line)
    monkeypatch.setenv("COMP_CWORD", str(line.count(" ")))
    with pytest.raises(SystemExit):
        cli("")
    assert capsys.readouterr().out.split() == offered
