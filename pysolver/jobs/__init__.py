"""The one path from a request to its events, for the page, the command line and Python."""
