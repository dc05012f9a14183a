"""Getting a real robot going: setup, calibrate and doctor."""
