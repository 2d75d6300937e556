"""Finding games, opening them, and the one way to change them."""
