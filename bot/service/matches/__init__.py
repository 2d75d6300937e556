"""A match as a value: what it holds, how it is stored, and the calls that its chats need."""
