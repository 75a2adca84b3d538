"""Results as documents and as JSON. Code here switches on the kind of record, never on the method."""
