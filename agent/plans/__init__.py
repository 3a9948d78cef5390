"""Tasks: a checked plan, its steps, and second thoughts when a gate fires."""
