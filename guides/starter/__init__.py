"""The text that a new site starts with. README.md in this folder describes the files."""
