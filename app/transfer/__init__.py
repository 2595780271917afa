"""Import, export and snapshots."""
