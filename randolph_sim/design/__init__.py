"""A designer's own game: the file to start from, loading it, and the checks that every game passes."""
