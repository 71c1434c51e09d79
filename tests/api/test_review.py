from tests.api.calling import Caller
from tests.review.editions import gated_edition
from tests.support.jobs import run_jobs


def test_a_book_is_sent_back_mended_and_approved_by_script(api, workspace, teammate, reviewer):
    book = f"books/{gated_edition(workspace, teammate).book_id}"
    review, reviewing = f"{book}/review", Caller(reviewer)
    assert api(f"GET {review}")["state"] is None

    first = api(f"POST {review}/submit")
    assert [each["checksum"] for each in reviewing("GET reviews")["items"]] == [first["checksum"]]
    reviewing(f"POST {review}/comments", {"text": "Too easy", "puzzle": 2}, 201)
    reviewing(f"PUT {review}/marks/1")
    reviewing(f"PUT {review}/marks/2")
    assert reviewing(f"DELETE {review}/marks/1")["marks"] == [2]
    assert reviewing(f"POST {review}/request-changes")["state"] == "changes-requested"

    api(f"POST {review}/replace-marked", status=202)
    run_jobs()
    second = api(f"POST {review}/submit", {"note": "Mended"})
    api(f"GET {book}/files/puzzles.jsonl", status=403)
    api(f"POST {review}/approve", {"checksum": second["checksum"]}, 403)
    reviewing(f"POST {review}/approve", {"checksum": first["checksum"]}, 422)

    assert reviewing(f"POST {review}/approve", {"checksum": second["checksum"]})["released"]
    assert api(f"GET {book}/files/puzzles.jsonl")
    api(f"GET {book}/files/puzzles.jsonl?edition=1", status=403)
    assert api(f"GET {review}/comments?edition=1")["items"][0]["author"] == "reviewer"
    history = [(each["action"], each["edition"]) for each in api(f"GET {review}/history")["items"]]
    assert history[:3] == [("approved", 2), ("submitted", 2), ("replaced", 1)]
