"""Generators of the data that the project ships, and aids to its upkeep."""
