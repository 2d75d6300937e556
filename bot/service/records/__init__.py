"""Reading and writing what is stored beside the games."""
