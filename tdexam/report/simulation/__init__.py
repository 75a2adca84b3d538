"""A simulation's results: as a document, as images, and as data."""
