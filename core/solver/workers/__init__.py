"""Solving in processes that can be killed."""
