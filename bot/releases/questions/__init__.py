"""How each question of `Published` is worked out from the index's pages and files."""
