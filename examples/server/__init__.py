"""A multiplayer Crazy 8s server, to copy. Start it with examples/serve.py."""
