"""Reading everyone's results from a chat. Start with reader.py."""
