"""Making exercises: the generator, the drill and exams."""
