"""Phrase rules: numbers, then dates, then the phrases of questions and of references."""
