"""What the frame of every page shows. Nothing is queried until a template asks for it."""

from dataclasses import dataclass
from functools import cached_property

from django.http import HttpRequest

from apps.accounts.access import Permission, permissions, signed_in, workspace_in_menus
from apps.accounts.models import Workspace


@dataclass
class Account:
    request: HttpRequest

    @cached_property
    def workspace(self) -> Workspace:
        return workspace_in_menus(self.request)

    @cached_property
    def workspaces(self) -> list[Workspace]:
        """The user's own. A site admin finds the rest on the workspaces page."""
        return list(Workspace.objects.filter(memberships__user=signed_in(self.request)))

    @cached_property
    def can(self) -> dict[str, bool]:
        granted = permissions(signed_in(self.request), self.workspace)
        return {permission.name.lower(): permission in granted for permission in Permission}

    @cached_property
    def unread(self) -> int:
        return signed_in(self.request).notifications.filter(read_at=None).count()


def account(request: HttpRequest) -> dict[str, Account]:
    user = getattr(request, "user", None)
    return {"account": Account(request)} if user and user.is_authenticated else {}
