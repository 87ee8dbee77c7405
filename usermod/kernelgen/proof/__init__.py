"""Proves an emitted kernel against its contract by running its text on symbols."""
