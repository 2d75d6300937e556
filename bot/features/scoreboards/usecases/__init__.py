"""Each month's champions."""
