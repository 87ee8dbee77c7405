"""The operations on secrets: one module for each subject, with a list `CASES`. The audit finds them all."""
