"""Working with a host: its pin, the standalone page, and installing into it."""
