"""A tour of every screen in mid-use, as contact sheets for a person to look through."""
