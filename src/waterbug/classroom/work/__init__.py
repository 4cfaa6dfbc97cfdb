"""Each child’s work: judging it, and describing it afterwards."""
