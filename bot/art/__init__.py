"""Pictures: a scene and its translated labels in, JPEG bytes out."""
