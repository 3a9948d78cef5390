"""Forecasts, from Open-Meteo."""
