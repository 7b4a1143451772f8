"""A report as terminal text, JSON, JUnit XML or a web page."""
