"""What a party's buttons and links do."""
