"""Domino Solitaire through its pages."""

import re
from random import Random

import pytest
from django.urls import reverse

from apps import limits
from apps.accounts.models import Membership
from apps.play.domino_solitaire import matches
from apps.play.models import Match
from apps.solitaire.deal import tile_of
from apps.solitaire.solver import Verdict, solve
from apps.solitaire.variants import Variant
from tests.cast import client_for
from tests.play.printing import printed_entry
from tests.solitaire.deals import seeded_deals

LOBBY = "/play/solitaire/"


@pytest.fixture(autouse=True)
def seeded(monkeypatch):
    monkeypatch.setattr(matches, "CHANCE", Random(4))


def url(match):
    return reverse("play:match", args=[match.pk])


def now(match):
    return matches.scorecard(match).games[-1]


def send(client, match, action, position=None):
    position = position or matches.position_key(matches.scorecard(match))
    sent = {"action": action, "position": position}
    return client.post(url(match), sent, headers={"HX-Request": "true"}).text


def holding_doubles(game):
    return min(game.moves, key=lambda move: move[0] == move[1])


def winning(game):
    return solve(game.deal).line[game.laid - 1]


def play_round(match, choose):
    while not (game := (card := matches.scorecard(match)).games[-1]).over:
        if game.moves:
            matches.lay(match, matches.position_key(card), choose(game))
        else:
            matches.draw(match, matches.position_key(card))
    return game


def play_match(player, choose):
    match = matches.start_match(player, Variant.STANDARD, 5, True)
    scores = [play_round(match, choose).score]
    for _ in range(4):
        matches.deal_next_round(match, matches.position_key(matches.scorecard(match)))
        scores.append(play_round(match, choose).score)
    return match, sum(scores)


@pytest.mark.parametrize("variant", Variant)
def test_the_lobby_deals_a_winnable_game_of_any_variant(owner, variant):
    sent = {"variant": variant, "deals": "winnable", "round_count": 10}
    page = client_for(owner).post(LOBBY, sent, follow=True)
    deal = now(owner.matches.get()).deal
    assert deal.rules == variant.rules
    assert solve(deal).verdict is Verdict.WINNABLE
    assert "Round 1 of 10" in page.text


def test_random_deals_are_not_screened(owner):
    started = [matches.start_match(owner, Variant.STANDARD, 1, False) for _ in range(12)]
    assert {solve(now(it).deal).verdict for it in started} == {"winnable", "unwinnable"}


def test_a_bad_choice_in_the_lobby_is_refused_and_the_others_are_kept(owner):
    page = client_for(owner).post(
        LOBBY, {"variant": "branching", "deals": "random", "round_count": 7}
    )
    assert "7 is not one of the available choices" in page.text
    assert 'value="branching" checked' in page.text
    assert not Match.objects.exists()


def test_no_page_of_a_game_depends_on_the_order_of_its_boneyard(owner):
    match, client = matches.start_match(owner, Variant.STANDARD, 1, False), client_for(owner)

    def pages():
        line = client.get(reverse("play:line", args=[match.pk, 1]), follow=True).text
        assert "Finish the round first" in line
        texts = (client.get(url(match)).text, send(client, match, "nonsense"), line)
        return [re.sub(r"\w{64}", "token", text) for text in texts]

    before, stored = pages(), match.rounds.get()
    stored.deal["boneyard"].reverse()
    stored.save()
    assert pages() == before


@pytest.mark.parametrize(
    ("action", "reason"),
    [("draw", "only when no tile fits"), ("9-9", "not in your hand"), ("deal", "Finish this round"),
     ("", "not a move"), ("1-2-3", "not a move"), ("٣-٣", "not a move")],
)  # fmt: skip
def test_an_illegal_move_is_refused_with_the_reason_and_changes_nothing(owner, action, reason):
    match = matches.start_match(owner, Variant.STANDARD, 5, True)
    before = now(match)
    assert reason in send(client_for(owner), match, action)
    assert now(match) == before


def test_a_move_sent_twice_is_made_once(owner):
    match, client = matches.start_match(owner, Variant.STANDARD, 1, True), client_for(owner)
    move = now(match).moves[0]
    send(client, match, "{}-{}".format(*move), "1.1.0")
    assert "had moved on" in send(client, match, "draw", "1.1.0")
    assert (now(match).line, now(match).drawn) == ((move,), 0)


def test_a_reload_shows_the_tiles_already_drawn(owner):
    match, client = matches.start_match(owner, Variant.DRAW_FIVE, 1, True), client_for(owner)
    while moves := now(match).moves:
        send(client, match, "{}-{}".format(*moves[0]))
    client.post(url(match), {"action": "draw", "position": f"1.{now(match).laid}.0"})
    drawn = now(match).deal.boneyard[0]
    assert 'data-tile="{}-{}"'.format(*drawn) in client.get(url(match)).text


def test_a_match_adds_its_rounds_and_only_a_lower_total_is_a_personal_best(owner):
    client = client_for(owner)
    poor, total = play_match(owner, holding_doubles)
    assert total > 0
    assert f"A new personal best: {total}." in client.get(url(poor)).text
    assert "This match is over" in send(client, poor, "deal")

    perfect, _ = play_match(owner, winning)
    assert "A new personal best: 0." in client.get(url(perfect)).text
    assert "Your personal best: 0." in client.get(url(poor)).text
    [record] = matches.records(owner)
    assert (record.best, record.rounds_played, record.wins) == (0, 10, 5 + poor.wins)


def test_a_lost_game_shows_a_line_that_wins_at_any_move(owner):
    match, client = matches.start_match(owner, Variant.STANDARD, 1, True), client_for(owner)
    assert play_round(match, holding_doubles).blocked
    for asked, tiles in [("", 28), ("0", 1), ("5", 5), ("999", 28), ("-1", 28), ("²", 28)]:
        page = client.get(reverse("play:line", args=[match.pk, 1]), {"move": asked})
        assert "A line that would have won" in page.text
        assert len(page.context["scene"].pieces) == tiles


def test_a_lost_game_that_nobody_could_win_says_so(owner):
    match = matches.start_match(owner, Variant.STANDARD, 1, False)
    hopeless = next(it for it in seeded_deals(Variant.STANDARD.rules, 9) if not solve(it).line)
    match.rounds.update(deal=hopeless.to_record())
    play_round(match, holding_doubles)
    page = client_for(owner).get(reverse("play:line", args=[match.pk, 1]))
    assert "Nobody could have won that" in page.text


def test_a_match_is_private_to_its_player(owner, teammate):
    match = matches.start_match(owner, Variant.STANDARD, 1, False)
    client = client_for(teammate)
    assert client.get(url(match)).status_code == 404
    assert client.post(reverse("play:discard", args=[match.pk])).status_code == 404


def test_too_many_unfinished_games_are_refused_until_one_is_discarded(owner, monkeypatch):
    monkeypatch.setattr(limits, "UNFINISHED_MATCHES_PER_USER", 1)
    client, sent = client_for(owner), {"variant": "standard", "deals": "random", "round_count": 1}
    client.post(LOBBY, sent)
    assert "Finish or discard one first" in client.post(LOBBY, sent).text
    client.post(reverse("play:discard", args=[owner.matches.get().pk]))
    assert client.post(LOBBY, sent).status_code == 302


def test_a_reviewer_plays_a_printed_deal_for_as_long_as_they_are_a_member(
    workspace, owner, reviewer
):
    entry = printed_entry(workspace, owner, kind="domino-solitaire", faces="letters")
    challenge, client = entry.puzzle.load(), client_for(reviewer)
    path = reverse("play:puzzle", args=[entry.edition_id, 1])
    assert "Play this deal" in client.get(path).text
    assert not Match.objects.exists()

    assert client.post(path).url == client.post(path).url
    match = reviewer.matches.get()
    assert now(match).deal == challenge.deal
    low, high = next(it for it in map(tile_of, challenge.deal.boneyard) if it[0] != it[1])
    assert f"{'ABCDEFG'[low]}–{'ABCDEFG'[high]} is not in" in send(client, match, f"{low}-{high}")
    assert play_round(match, lambda game: challenge.line[game.laid - 1]).won
    assert matches.records(reviewer) == []

    Membership.objects.filter(user=reviewer).delete()
    assert client.get(url(match)).status_code == 404
