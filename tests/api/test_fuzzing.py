"""Schemathesis makes requests from the OpenAPI description, sound and unsound."""

import pytest
import schemathesis
from django.core import signals
from django.core.wsgi import get_wsgi_application
from django.db import close_old_connections, transaction
from hypothesis import HealthCheck, given, settings, strategies
from schemathesis import GenerationMode
from schemathesis.checks import not_a_server_error
from schemathesis.specs.openapi.checks import (
    content_type_conformance,
    response_schema_conformance,
    status_code_conformance,
)

from apps import limits
from apps.accounts.tokens import issue_token
from tests.routes.walking import furnish

pytestmark = pytest.mark.slow

CHECKS = [
    not_a_server_error,
    status_code_conformance,
    content_type_conformance,
    response_schema_conformance,
]
EXAMPLES = 15


@pytest.fixture
def application(db):
    # As Django's own test client does, so that requests share the test's transaction.
    for signal in (signals.request_started, signals.request_finished):
        signal.disconnect(close_old_connections)
    yield get_wsgi_application()
    for signal in (signals.request_started, signals.request_finished):
        signal.connect(close_old_connections)


def test_no_request_gets_a_500_or_an_answer_that_the_description_does_not_give(
    application, workspace, owner, monkeypatch
):
    monkeypatch.setattr(limits, "API_REQUESTS_PER_MINUTE", 10**6)
    real = furnish(workspace, owner)
    headers = {"Authorization": f"Bearer {issue_token(owner, workspace, 'Fuzzing')}"}
    schema = schemathesis.openapi.from_wsgi("/api/v1/openapi.json", application)
    statuses = set()

    @settings(
        max_examples=EXAMPLES,
        derandomize=True,
        deadline=None,
        database=None,
        suppress_health_check=list(HealthCheck),
    )
    @given(data=strategies.data())
    def send(operation, mode, data):
        case = data.draw(operation.as_strategy(generation_mode=mode))
        # Random ids would nearly always stop at a 404, short of the code that reads the rest.
        if case.path_parameters and data.draw(strategies.integers(0, 4)) < 4:
            ids = {name: real[name] for name in case.path_parameters if name.endswith("_id")}
            case.path_parameters = case.path_parameters | ids
        with transaction.atomic():
            statuses.add(case.call_and_validate(headers=headers, checks=CHECKS).status_code)
            transaction.set_rollback(True)

    for found in schema.get_all_operations():
        operation = found.ok()
        send(operation, GenerationMode.POSITIVE)
        if operation.query or operation.body:
            send(operation, GenerationMode.NEGATIVE)

    assert {200, 201, 204, 403, 404, 422} <= statuses
