"""Runs the book's live cells, in a worker of the reader's browser."""
