"""Answering a question from memories, with citations."""
