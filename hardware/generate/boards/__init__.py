"""The HAT and the pod board: from their circuit to KiCad's files and a factory's."""
