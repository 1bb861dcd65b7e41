"""One folder for each game, with a `GAME` in its `__init__`. None imports another."""
