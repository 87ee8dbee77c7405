"""Describes each limb kernel once, proves it, and emits it for every core. See docs/kernels.md."""
