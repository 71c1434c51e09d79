"""The publisher's pages."""
