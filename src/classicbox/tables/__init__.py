"""A match that people sit at: seats, tokens, clocks and storage.

A `Box` holds the tables in play. A `Table` puts changes in order, commits each to the `Store`,
adds it to its `Story`, and only then tells its `Audience`. Its `Clock` moves for the bots.
"""
