"""Adding the game to a collection, and taking it out."""
