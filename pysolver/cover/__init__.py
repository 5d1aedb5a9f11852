"""Cover: a few words that together hold the most letters, or tell the most answers apart."""
