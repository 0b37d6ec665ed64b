"""Patrol: a run of legs against a storm. Its rules use whole numbers, to replay exactly."""
