"""The drill, and the choice of what to drill next."""
