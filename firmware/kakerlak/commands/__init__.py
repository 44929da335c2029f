"""The subcommands of `kakerlak`, a module each."""
