"""Files as passages. This runs in a process of its own, which must start quickly: keep imports light."""
