"""CSV and spreadsheets, in and out. Knows the rules, but not the web or the store."""
