"""Soil values in text: indicators, units, and the places that they belong to."""
