"""`explain`: one screen for each method, mistake and idea. The prose is in the TOML files, in English."""
