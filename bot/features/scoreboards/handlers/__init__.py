"""/top, /me, and announcing a month's champion."""
