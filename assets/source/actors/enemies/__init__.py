"""One module for each enemy. The pale line on a rideable one is the top row of its collision box."""
