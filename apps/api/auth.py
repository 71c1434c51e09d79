"""Who is calling, and how often."""

from typing import Any

from django.http import HttpRequest
from ninja.errors import AuthenticationError, Throttled
from ninja.security import HttpBearer

from apps import limits
from apps.accounts.models import ApiToken
from apps.accounts.rates import client_address, seconds_to_wait
from apps.accounts.tokens import find_token

NO_TOKEN = (
    "Send a valid token as `Authorization: Bearer TOKEN`. "
    "Make one under API tokens in the web app, or with `adduser`."
)


class Call(HttpRequest):
    """A request that has passed `TokenAuth`."""

    auth: ApiToken


class TokenAuth(HttpBearer):
    def __call__(self, request: HttpRequest) -> Any:
        token = super().__call__(request)
        # By user, so that more tokens do not buy more requests.
        who = token.user_id if token else client_address(request)
        if wait_s := seconds_to_wait(f"api:{who}", limits.API_REQUESTS_PER_MINUTE):
            raise Throttled(wait_s)
        if token is None:
            raise AuthenticationError(message=NO_TOKEN)
        return token

    def authenticate(self, request: HttpRequest, token: str) -> ApiToken | None:
        return find_token(token.strip())
