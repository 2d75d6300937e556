"""What each command and button does. A handler runs in one transaction, with no network."""
