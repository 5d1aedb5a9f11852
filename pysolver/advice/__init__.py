"""What to guess next: suggestions, hints, and what each colouring would leave."""
