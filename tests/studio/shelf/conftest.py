import pytest
from django.urls import reverse

from tests.cast import client_for


@pytest.fixture
def browse(owner):
    """Opens a page of the shelf by its route's name. `browse.post` sends a form to one."""
    client = client_for(owner)

    def get(name, *args, **query):
        response = client.get(reverse(f"shelf:{name}", args=args), query, follow=True)
        assert response.status_code == 200
        return response

    def post(name, /, *args, **data):
        return client.post(reverse(f"shelf:{name}", args=args), data, follow=True)

    get.post, get.client = post, client
    return get
