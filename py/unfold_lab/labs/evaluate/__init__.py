"""Evaluate: judge any representation."""
