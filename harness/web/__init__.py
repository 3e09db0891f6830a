"""Chromium, and the steps that a person takes in a page."""
