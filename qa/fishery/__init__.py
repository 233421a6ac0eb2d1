"""Questions about ponds: their water, their standards and the animals in them."""
