"""What all the art shares: the palette, operations on pictures, noise, and atlas files."""
