"""The Cook's Recipe: together, the players repeat a recipe that grows."""
