"""The database, and all the SQL. Functions take a connection from `Store.read` or `Store.write`."""
