"""A match as it is played: its record, its seats, and the one service that changes it."""
