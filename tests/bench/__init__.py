"""The benchmarks, a module for each section of `scripts/bench`."""
