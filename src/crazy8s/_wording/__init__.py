"""The English that the engine itself speaks. `crazy8s.text` builds on it."""
