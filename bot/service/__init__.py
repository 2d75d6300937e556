"""Use cases. Each runs inside one transaction and never touches the network."""
