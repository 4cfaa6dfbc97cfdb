"""Homework: a link holds all that is to be done, and a short code holds what was done."""
