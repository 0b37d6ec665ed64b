"""The play screen, and the sources of input and the panels that it is built from."""
