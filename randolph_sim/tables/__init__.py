"""Play across devices: the server holds each match, and every screen gets only what its own seat may see."""
