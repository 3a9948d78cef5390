"""Messages that mean something only after an earlier one."""
