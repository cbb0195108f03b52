"""What a scorer's script talks to: taking in changes, sending out states, and the offline page."""
