"""The Python of the site's page for grown-ups, which prepares a card and records a voice."""
