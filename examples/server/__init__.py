"""A multiplayer Crazy 8s service, to copy. It holds no rule. Start it with examples/serve.py."""
