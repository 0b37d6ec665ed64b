"""The controls that menus are made of."""
