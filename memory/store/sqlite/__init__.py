"""The default back end: one file, shared by the processes of one machine."""
