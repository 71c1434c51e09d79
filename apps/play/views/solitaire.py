"""Domino Solitaire's pages. Each move is a form, which htmx sends without leaving the page."""

from typing import Any

from django.contrib import messages
from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.safestring import SafeString, mark_safe
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_POST, require_safe
from markdown_it import MarkdownIt

from apps.accounts.access import signed_in
from apps.books.storage import section_faces
from apps.digits import typed_number
from apps.figures.faces.registry import face_style
from apps.figures.faces.style import FaceStyle
from apps.play import matches
from apps.play.forms import NewMatchForm, parse_move
from apps.play.models import Match
from apps.play.scenes import face_pictures, scene_of
from apps.refusal import Refusal
from apps.solitaire import telling
from apps.solitaire.game import replay
from apps.solitaire.variants import Variant

page_or_form = require_http_methods(["GET", "HEAD", "POST"])


@page_or_form
def lobby(request: HttpRequest) -> HttpResponse:
    player = signed_in(request)
    form = NewMatchForm(request.POST if request.method == "POST" else None)
    if form.is_valid():
        chosen = form.cleaned_data
        try:
            winnable = chosen["deals"] == "winnable"
            started = matches.start_match(
                player, chosen["variant"], chosen["round_count"], winnable
            )
            return redirect("play:match", started.pk)
        except Refusal as refusal:
            form.add_error(None, refusal.message)
    context = {
        "form": form,
        "variants": list(Variant),
        "unfinished": matches.unfinished_matches(player),
        "records": matches.records(player),
    }
    return render(request, "play/lobby.html", context)


@never_cache
@page_or_form
def match(request: HttpRequest, match_id: int) -> HttpResponse:
    played = matches.get_match(signed_in(request), match_id)
    faces, in_place, refused = _faces(played), "HX-Request" in request.headers, ""
    if request.method == "POST":
        try:
            _act(played, request.POST, faces)
        except Refusal as refusal:
            refused = refusal.message
        if not (in_place or refused):
            return redirect("play:match", match_id)
    card = matches.scorecard(played, faces.name)
    game = card.games[-1]
    best = matches.best_before(played) if played.round_count > 1 else None
    context = {
        "match": played,
        "card": card,
        "game": game,
        "scene": scene_of(game),
        "position": matches.position_key(card),
        "refused": refused,
        "rounds_to_come": range(len(card.games) + 1, card.round_count + 1),
        "best": best,
        "is_best": card.over and card.round_count > 1 and (best is None or card.total < best),
        # A printed challenge is an open deal. No other boneyard ever reaches a page.
        "open_boneyard": [(it, game.name(it)) for it in game.boneyard] if played.entry else [],
    }
    if in_place and request.method == "POST":
        return render(request, "play/_game.html", context)
    return render(request, "play/match.html", context | _about(played, faces))


def _act(played: Match, sent: QueryDict, faces: FaceStyle) -> None:
    position, action = sent.get("position", ""), sent.get("action", "")
    if action == "draw":
        matches.draw(played, position, faces.name)
    elif action == "deal":
        matches.deal_next_round(played, position)
    elif move := parse_move(action):
        matches.lay(played, position, move, faces.name)
    else:
        raise Refusal("That is not a move. Choose a tile from your hand, or draw.")


@require_POST
def discard(request: HttpRequest, match_id: int) -> HttpResponse:
    try:
        matches.discard(matches.get_match(signed_in(request), match_id))
    except Refusal as refusal:
        messages.error(request, refusal.message)
    return redirect("play:solitaire")


@require_safe
def line(request: HttpRequest, match_id: int, number: int) -> HttpResponse:
    played = matches.get_match(signed_in(request), match_id)
    its_round, faces = get_object_or_404(played.rounds, number=number), _faces(played)
    try:
        solution = matches.winning_line(its_round)
    except Refusal as refusal:
        messages.error(request, refusal.message)
        return redirect("play:match", match_id)
    yours, last = its_round.load(faces.name), len(solution.line)
    asked = typed_number(request.GET.get("move", ""))
    shown = last if asked is None else min(last, asked)
    game = replay(yours.deal, solution.line[:shown], faces.name).draw_to_fit()
    context = {
        "match": played,
        "number": number,
        "verdict": solution.verdict,
        "yours": yours,
        "game": game,
        "scene": scene_of(game),
        "shown": shown,
        "moves": [(move, f"{faces.name(move[0])}–{faces.name(move[1])}") for move in solution.line],
    }
    return render(request, "play/line.html", context | _about(played, faces))


def _faces(played: Match) -> FaceStyle:
    if played.entry:
        return section_faces(played.entry.edition, played.entry.section)
    return face_style("pips", None, "premium-color")


def _about(played: Match, faces: FaceStyle) -> dict[str, Any]:
    variant, wording = Variant(played.variant), faces.wording
    return {
        "variant": variant,
        "face_pictures": face_pictures(faces, variant.rules.size),
        "aim": telling.aim(variant, wording),
        "rules": [
            _html(text)
            for text in (*telling.rules(variant, wording), telling.scoring(variant, wording))
        ],
        "tips": [_html(text) for text in telling.tips(variant, wording)],
    }


def _html(markdown: str) -> SafeString:
    return mark_safe(_MARKDOWN.renderInline(markdown))


_MARKDOWN = MarkdownIt("zero").enable("emphasis")
