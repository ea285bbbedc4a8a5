"""Reading a package index, and resolving against it. Imported only when a question is asked."""
