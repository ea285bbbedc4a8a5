"""What has been published: shipped tables and profiles."""
