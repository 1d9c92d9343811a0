"""A folder of data for each language, named by its code. `lib.language` reads them."""
