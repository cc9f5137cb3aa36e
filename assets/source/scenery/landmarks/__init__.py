"""The landmarks: the large decorations that tell one stage from another."""
from scenery.landmarks import caves, forest, summit

BY_THEME = {"forest": forest.LANDMARKS, "caves": caves.LANDMARKS, "summit": summit.LANDMARKS}
