"""The LED, the stop line and the emergency-stop button on header pins."""
