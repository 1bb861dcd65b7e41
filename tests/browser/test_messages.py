import re
from pathlib import Path

from classicbox.text.wording import wording

SOURCES = Path(__file__).parents[2] / "client/src"


def test_every_message_that_the_client_names_exists():
    files = [*SOURCES.rglob("*.svelte"), *SOURCES.rglob("*.ts")]
    call = re.compile(r'\b(?:t|new Refusal)\(\s*"([\w-]+)')
    named = {key for file in files for key in call.findall(file.read_text("utf-8"))}
    assert "play-your-turn" in named
    assert {key for key in named if not wording().has(key)} == set()
