"""The back end for several machines: plain Redis or Redis Cluster, core commands only."""
