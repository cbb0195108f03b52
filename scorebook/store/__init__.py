"""The only SQL. Functions take a connection from `Store.read` or `Store.write`."""
