"""Solve my deal: reading real cards as their owner wrote them, and telling them how to win."""
