"""What a teacher sees of each child's guesses, rules, puzzles and designs, as they are made."""
