"""What is asked of students, and what they hand in. `reading` is the way in."""
