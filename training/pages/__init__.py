"""Draws pages of random marks, with the truth about each. No board needs to be solvable."""
