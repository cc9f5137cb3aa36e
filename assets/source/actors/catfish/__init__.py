"""The catfish, its spawn, its floor, its waves and its idol."""
