"""Checks a compiled image for timing leaks, for secrets left in memory, and for its use of the stack."""

from microsecp_host.audit.case import Case, all_cases
from microsecp_host.audit.checks import STACK_LIMIT, Finding, Verdict, audit

__all__ = ["STACK_LIMIT", "Case", "Finding", "Verdict", "all_cases", "audit"]
