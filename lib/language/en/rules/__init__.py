"""Phrase rules: numbers, then dates, then the phrases around names, then those of questions."""
