"""What a cover says of its book. Every claim is worked out from the settings, so it is true."""

from apps.book.spec import VOLUME_WORDS, BookSpec
from apps.typesetting.game import Claims
from apps.typesetting.plan.model import Plan


def volume(spec: BookSpec) -> str:
    """Shown even if the subtitle says it, which is too small to tell volumes apart."""
    if spec.volume is None or VOLUME_WORDS.search(spec.title):
        return ""
    return f"Volume {spec.volume}"


def tags(spec: BookSpec) -> tuple[str, ...]:
    is_large = spec.print.large_print and spec.cover.large_print_badge
    return tuple(tag.upper() for tag in ("Large print" * is_large, volume(spec)) if tag)


def slogan(plan: Plan) -> str:
    return _by_game(plan)[0].slogan


def pitch(plan: Plan) -> str:
    leading, *others = _by_game(plan)
    return " ".join([leading.pitch, *(other.mention for other in others)])


def features(plan: Plan) -> list[str]:
    """The book's selling points, the strongest first."""
    spec, games = plan.spec, _by_game(plan)
    lines = [line for game in games for line in game.features]
    if spec.print.large_print:
        lines.append("Large print: 16-point type or larger")
    has_hints = any(place.hint_page for place in plan.places)
    if spec.answers.placement != "none":
        lines.append("Hints and full answers" if has_hints else "Full answers included")
    return lines + [line for game in games for line in game.extras]


def _by_game(plan: Plan) -> list[Claims]:
    """The leading game's first."""
    games = plan.manuscript.games
    return [
        game.claims([plan.sections[index].game for index in games[game]], plan.spec.matter)
        for game in sorted(games, key=lambda game: game.cover_rank)
    ]
