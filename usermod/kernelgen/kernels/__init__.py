"""The kernels, each described once in word operations, with its contract."""
