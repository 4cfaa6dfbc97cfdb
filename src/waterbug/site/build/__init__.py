"""Writing the static site."""
