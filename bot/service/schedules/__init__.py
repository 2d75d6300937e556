"""What happens at a set time: game nights, daily cards and nudges, and a month's champion."""
