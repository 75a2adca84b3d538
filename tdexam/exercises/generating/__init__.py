"""New problems, and new numbers for a user's own. `generator` and `variants` are the ways in."""
