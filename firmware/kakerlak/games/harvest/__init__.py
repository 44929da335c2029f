"""Harvest: the first to slap a vegetable takes it."""
