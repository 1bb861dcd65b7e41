"""The code blocks of the README and the docs."""

from pathlib import Path

from markdown_it import MarkdownIt

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def blocks(page):
    """(info string, code) for each fenced block."""
    tokens = MarkdownIt().parse(page.read_text(encoding="utf-8"))
    return [(token.info, token.content) for token in tokens if token.type == "fence"]


def files(page):
    """The blocks that are whole files, by their titles."""
    return {info.split('"')[1]: code for info, code in blocks(page) if "title=" in info}
