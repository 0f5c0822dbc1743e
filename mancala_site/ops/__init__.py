"""Running the site: its server, logs, backups and housekeeping."""
