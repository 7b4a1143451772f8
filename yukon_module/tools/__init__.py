"""The outside programs: Node, Chromium and a web server."""
