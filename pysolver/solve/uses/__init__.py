"""What the strategies are used for: advice, hints, benchmark play and review."""
