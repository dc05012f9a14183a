"""Any Ultralytics segmentation model, as a detector."""
