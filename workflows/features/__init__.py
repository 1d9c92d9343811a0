"""A folder for each feature. `registry.py` lists them."""
