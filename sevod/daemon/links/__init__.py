"""Cameras, the LED and the models: each kept open by a task that reopens it when it fails."""
