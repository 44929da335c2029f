"""How five buttons become moves: a cursor in the steered modes, and offers in the guided one."""
