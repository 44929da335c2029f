"""The garden as the 128 × 64 OLED shows it."""
