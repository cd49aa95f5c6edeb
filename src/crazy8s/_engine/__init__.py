"""The rules at work, on a mutable `Board`: what is allowed, and what a move does.

Nothing here checks arguments. That is for `_game`, which wraps each board in a `GameState`.
"""
