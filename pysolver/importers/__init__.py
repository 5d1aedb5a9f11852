"""Readers of what users bring: word lists, past answers, share text and screenshots."""
