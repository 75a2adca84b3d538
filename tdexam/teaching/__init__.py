"""Mistakes, and what comes of running them through the engine: warnings, marks and diagnoses."""
