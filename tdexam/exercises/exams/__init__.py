"""Variants of a paper, and the marks of a class."""
