"""What a class keeps of its tournaments from week to week."""

from __future__ import annotations

from dataclasses import dataclass


@dataclass(frozen=True)
class Club:
    """Part of `ClassState`."""
