"""The templates, and the routes that one child needs. No web framework is used here."""
