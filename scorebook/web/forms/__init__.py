"""Form handling that several pages share."""
