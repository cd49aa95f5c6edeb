"""What programs call: dealing, positions, moves, views and records."""
