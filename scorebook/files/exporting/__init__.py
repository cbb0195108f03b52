"""Writing games out: `rows` lays them out, and `text` or `workbook` encodes the rows."""
