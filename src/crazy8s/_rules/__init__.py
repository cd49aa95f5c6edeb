"""The rule set: its options, their checks, and the tables made from them."""
