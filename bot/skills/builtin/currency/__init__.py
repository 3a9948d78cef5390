"""Exchange rates, from Frankfurter."""
