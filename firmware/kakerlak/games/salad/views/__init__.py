"""Salad's pictures. A view draws what it is given, and changes nothing."""
