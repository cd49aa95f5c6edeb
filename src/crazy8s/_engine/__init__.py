"""Which moves are legal and what they do, worked out on a mutable `Board`.

Callers' arguments are validated in `_game`, which wraps each board in a `GameState`.
"""
