from django.db import connection
from django.test.utils import CaptureQueriesContext

from apps.accounts.models import ApiToken, Membership, Notification, Role, User, Workspace
from apps.projects.models import Project
from apps.review.models import Event
from tests.cast import api_client_for, client_for
from tests.review.editions import copies_of


def grow(edition, owner, count):
    """`count` more books, and a tenth as many of all that has a lower limit."""
    workspace = edition.book.workspace
    editions = copies_of(edition, count)
    Event.objects.bulk_create(
        Event(workspace=workspace, book=each.book, edition_number=1, action="submitted")
        for each in editions
    )
    names = [f"{count}-{number}" for number in range(count // 10 + 1)]
    users = User.objects.bulk_create(User(username=name) for name in names)
    others = Workspace.objects.bulk_create(Workspace(name=name) for name in names)
    Membership.objects.bulk_create(
        [Membership(workspace=workspace, user=user, role=Role.REVIEWER) for user in users]
        + [Membership(workspace=other, user=owner, role=Role.REVIEWER) for other in others]
    )
    Project.objects.bulk_create(Project(workspace=workspace, name=name) for name in names)
    Notification.objects.bulk_create(Notification(user=owner, text=name) for name in names)
    ApiToken.objects.bulk_create(
        ApiToken(user=owner, workspace=other, digest=other.name) for other in others
    )


def test_lists_make_the_same_queries_with_1000_books_as_with_10(
    waiting, workspace, owner, site_admin
):
    pages = [
        f"/workspaces/{workspace.pk}/{each}"
        for each in ("", "review/", "review/history/", "tokens/")
    ]
    lists = {
        client_for(owner): [*pages, "/notifications/", "/workspaces/"],
        client_for(site_admin): [
            f"/admin/{model}/"
            for model in (
                "review/review",
                "review/event",
                "accounts/membership",
                "accounts/apitoken",
            )
        ],
        api_client_for(owner): [f"/api/v1/{name}" for name in ("books", "reviews", "projects")],
    }

    def counts():
        found = {}
        for client, urls in lists.items():
            for url in urls:
                with CaptureQueriesContext(connection) as queries:
                    assert client.get(url).status_code == 200
                found[url] = len(queries)
        return found

    grow(waiting, owner, 9)
    counts()  # The first visit also writes to the session and the token.
    few = counts()
    grow(waiting, owner, 990)

    assert workspace.books.count() == 1000
    assert counts() == few
