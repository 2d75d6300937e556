"""What Telegram shows of the bot itself: its menus, descriptions and photo."""
