"""The pictures of Patrol's sea."""
