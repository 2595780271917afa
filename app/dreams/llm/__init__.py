"""Checks on what the LLM claims in a dream, and two short calls that a user can ask for."""
