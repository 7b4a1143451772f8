"""The game itself. It knows nothing of files, Node or browsers."""
