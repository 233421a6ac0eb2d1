"""The Settings tab: everything behind the login."""
