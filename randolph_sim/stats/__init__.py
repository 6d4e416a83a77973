"""What the browser needs of analysis: intervals and experiments."""
