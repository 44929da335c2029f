"""Builds and photographs the site's page for grown-ups."""
