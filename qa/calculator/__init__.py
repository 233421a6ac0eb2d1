"""Sums on the figures that a grower gives, with the working shown."""
