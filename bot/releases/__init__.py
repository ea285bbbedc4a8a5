"""What has been published: shipped tables and profiles, the package index, and a resolver."""
