"""Tells, from English text alone, when one statement ends another. Pure functions, no model."""
