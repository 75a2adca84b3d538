"""The methods. Pure: a problem goes in, and its steps come out as data."""
