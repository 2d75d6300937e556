"""The screens of a party, and of its scoreboards."""
