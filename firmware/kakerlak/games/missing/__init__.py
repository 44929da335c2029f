"""What Is Missing?: everybody says which vegetable the cockroach stole."""
