"""Search in two languages, on top of Material's plugin."""
