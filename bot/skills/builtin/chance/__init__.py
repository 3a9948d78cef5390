"""Coins, dice and random picks."""
