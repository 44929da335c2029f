"""The sheets to print: stickers and rule cards."""
