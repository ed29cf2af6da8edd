"""Results and errors, worded for people, as a platform-neutral Reply."""
