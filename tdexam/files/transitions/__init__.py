"""Episodes, samples and a model's rows, in every notation."""
