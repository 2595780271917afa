"""Filtering by metadata: the filter's language, the index, and finding what matches."""
