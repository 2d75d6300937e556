"""Drawing pictures. A scene with translated labels becomes JPEG bytes."""
