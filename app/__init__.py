"""The outside: chat, entity pages, Settings, HTTP API, command line and configuration."""
