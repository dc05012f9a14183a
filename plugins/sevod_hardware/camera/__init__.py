"""Cameras, video files and streams, through OpenCV."""
