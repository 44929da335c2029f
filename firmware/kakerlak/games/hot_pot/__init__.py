"""Hot Pot: pass the pot on before its lid blows."""
