"""For each kind of invention, a `random_game(rng)` that is playable and quick to solve."""
