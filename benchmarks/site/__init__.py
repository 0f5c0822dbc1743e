"""The site, measured through a real server."""
