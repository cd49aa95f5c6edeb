"""What the library needs that is not about cards: errors, argument checks, the shuffle."""
