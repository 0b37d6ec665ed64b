"""The screens. Each is handed the services that it uses, and leaves by asking for a route."""
