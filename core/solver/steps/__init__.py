"""The steps that decide a plan."""
