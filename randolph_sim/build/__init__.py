"""The book's build, and what its pages need in order to play with no server."""
