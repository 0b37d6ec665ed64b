"""SDL: the window, the devices, the clock and sound."""
