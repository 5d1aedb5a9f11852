"""Jobs for the page: a request comes in as JSON, and events go out."""
