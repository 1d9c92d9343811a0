web: python -m bot serve --webhook --host 0.0.0.0 --ephemeral-disk
worker: python -m bot serve --ephemeral-disk
