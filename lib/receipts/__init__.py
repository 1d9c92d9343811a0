"""From a photo, a screenshot or a PDF to the merchant, date, total and currency."""
