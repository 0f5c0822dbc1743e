"""What happens to every request: middleware, sessions and error pages."""
