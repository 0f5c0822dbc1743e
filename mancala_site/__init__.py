"""The site as a whole: settings, root URLs, middleware and the commands that run it."""
