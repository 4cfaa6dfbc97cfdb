"""What one child's pages can ask, as plain functions with typed replies."""
