"""Help for those who write signatures."""
