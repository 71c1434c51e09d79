"""The HTTP API: JSON and a bearer token in, calls to the same services as the pages out."""
