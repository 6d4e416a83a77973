"""Serves the book and the dashboards."""

MAX_KERNELS = 20  # by default. Here, so that the command's help can state it without loading the server.
