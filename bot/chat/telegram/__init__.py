"""Telegram itself: the transport, its updates and its errors."""
