"""The compiled part of the expert, built on the solver's kernel."""
