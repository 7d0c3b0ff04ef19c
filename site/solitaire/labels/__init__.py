"""Lets editors reword the interface. Their words lie in the database, over those in `locale/`."""
