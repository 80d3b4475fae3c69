"""How a key is declared and looked up, and the keys that `model/keys.py` does not hold."""
