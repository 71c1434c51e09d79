"""Calls to the API as one user, each checked against the status that it should have."""

import json

from tests.cast import api_client_for


class Caller:
    def __init__(self, user):
        self.client = api_client_for(user)

    def __call__(self, call, body=None, status=200):
        """`call` is such as "GET books/1". Returns the JSON, or the bytes of a download."""
        method, path = call.split()
        sent = body if isinstance(body, str | bytes) else "" if body is None else json.dumps(body)
        response = self.client.generic(method, f"/api/v1/{path}", sent, "application/json")
        content = response.getvalue()
        assert response.status_code == status, content[:500]
        return content if response.streaming or not content else json.loads(content)
