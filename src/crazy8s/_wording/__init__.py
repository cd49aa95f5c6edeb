"""Languages, and the names of cards and refusals, for the engine, `text` and `svg` to share."""
