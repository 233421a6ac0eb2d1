"""Fishery standards: their numbers, their limits, and extraction from their text."""
