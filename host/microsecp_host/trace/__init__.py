"""Runs Python snippets in a firmware image and records what the processor does. The audit and the profiler use it."""
