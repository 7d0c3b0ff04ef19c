"""Lets editors reword the interface. Their words are in the database, and override `locale/`."""
