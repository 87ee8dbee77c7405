"""Builds, flashes, tests and benchmarks microsecp firmware. Each `microsecp` command is a function here."""
