"""The parts of a built page that depend on the owner's site file."""
