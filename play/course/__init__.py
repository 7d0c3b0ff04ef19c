"""The strategy course: what its rules are worth, and where its lessons are."""
