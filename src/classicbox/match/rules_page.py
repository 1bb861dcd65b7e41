"""A game's rules page, which follows the house rules."""

import re
from collections.abc import Mapping, Sequence
from functools import cache
from importlib.resources import files
from types import SimpleNamespace
from typing import Any

from jinja2 import StrictUndefined, Template
from jinja2.sandbox import ImmutableSandboxedEnvironment
from markdown_it import MarkdownIt
from markdown_it.tree import SyntaxTreeNode
from msgspec import Struct

from classicbox.engine import AnyGame, refusal
from classicbox.engine.options import house_rules
from classicbox.text.wording import FALLBACK, languages

_PICTURE = re.compile(r"(cards|dice|lesson):([\w,]+)")
_JINJA = ImmutableSandboxedEnvironment(undefined=StrictUndefined)
_MARKDOWN = MarkdownIt("commonmark", {"html": False}).enable("table")


class Prose(Struct, frozen=True, tag_field="kind", tag="text"):
    html: str


class Ruling(Prose, frozen=True, tag="ruling"):
    """A point on which the box had to decide for itself."""


class Picture(Struct, frozen=True, tag_field="kind", tag="picture"):
    of: str
    items: Sequence[str]
    caption: str


class RulesPage(Struct, frozen=True):
    language: str
    markdown: str

    def blocks(self) -> list[Prose | Picture]:
        return [_block(node) for node in SyntaxTreeNode(_MARKDOWN.parse(self.markdown)).children]


def rules_page(
    game: AnyGame, rules: Mapping[str, Any] | None = None, language: str = FALLBACK
) -> RulesPage:
    """In English if the game lacks the language."""
    checked = house_rules(game.options, rules or {})
    for code in (language, FALLBACK):
        if code in languages() and (template := _template(game.package, code)):
            return RulesPage(code, template.render(rules=SimpleNamespace(**checked)))
    raise refusal("no-rules-page")


@cache
def _template(package: str, language: str) -> Template | None:
    path = files(package).joinpath("text").joinpath(f"{language}.md")
    return _JINJA.from_string(path.read_text("utf-8")) if path.is_file() else None


def _block(node: SyntaxTreeNode) -> Prose | Picture:
    if node.type == "blockquote":
        return Ruling("".join(map(_html, node.children)))
    if node.type == "paragraph" and len(inside := node.children[0].children) == 1:
        image = inside[0]
        if image.type == "image" and (named := _PICTURE.fullmatch(str(image.attrs["src"]))):
            return Picture(named[1], named[2].split(","), image.content)
    return Prose(_html(node))


def _html(node: SyntaxTreeNode) -> str:
    return str(_MARKDOWN.renderer.render(node.to_tokens(), _MARKDOWN.options, {}))
