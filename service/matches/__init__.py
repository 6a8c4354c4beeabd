"""All that changes a table: challenges, play, the robot and the clock."""
