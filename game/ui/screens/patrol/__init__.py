"""Patrol on screen. Nothing here is imported until a run is shown."""
