"""The Debian package: its builder, and the files that it is made of."""
