"""Plain, frozen values, which everything else stands on."""
