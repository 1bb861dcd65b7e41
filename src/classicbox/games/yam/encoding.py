"""For learning agents: the dice, what each box offers, and every sheet."""

from classicbox.games.yam.rules import RULES
from classicbox.pieces.dice_encoding import sheet_encoding

ENCODING = sheet_encoding(RULES)
