"""From goals to one fix. A cause says what must become true; the planner alone picks the commands."""
