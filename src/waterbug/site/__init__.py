"""The static site: `build/` writes it, and `runtime/` runs in it."""
