"""From what a grower sees to the likeliest causes."""
