"""V and Q tables, in problems and in answers."""
