"""Experiments: the engine's update rules, run on floats over many sampled episodes."""
