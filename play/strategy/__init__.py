"""The topics that the strategy guide teaches, and a simple player that measures them."""
