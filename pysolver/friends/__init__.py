"""Several players' results, and the table that compares them."""
