"""From a rules file to a JavaScript module."""
