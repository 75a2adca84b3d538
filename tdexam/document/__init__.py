"""Documents, and one writer a format. All escaping is here; nothing here knows reinforcement learning."""
