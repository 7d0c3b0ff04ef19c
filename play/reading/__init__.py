"""Cards, moves and records as people type them: read with certainty, or refused with a cause."""
