"""From characters to numbers, names and a tree that knows its lines."""
