"""Finding the best plan. Start with `plain`; then `costs` and `branch_and_bound` make it fast."""
