"""The pages of /settings."""
