"""One game in time: gestures, the clock, the event log and the modes."""
