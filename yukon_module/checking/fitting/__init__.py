"""`yukon fit`: a module or a built page, measured and touched in Chromium."""
