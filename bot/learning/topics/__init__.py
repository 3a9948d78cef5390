"""What the router missed, grouped by meaning."""
