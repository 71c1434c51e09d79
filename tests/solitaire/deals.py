"""Deals for tests: spelled out, or seeded."""

from random import Random

from apps.solitaire.deal import Deal, full_set, shuffled_deal, tile_of
from apps.solitaire.variants import Rules


def tiles(text):
    """ "35 02" is the tiles 3-5 and 0-2."""
    return tuple((int(word[0]), int(word[1])) for word in text.split())


def small_deal(foundation, hand, boneyard="", *, size=2, branching=False):
    """Tiles that are not named follow the boneyard, in order."""
    named = [tile_of(tile) for tile in tiles(f"{foundation} {hand} {boneyard}")]
    rules = Rules(size, len(tiles(hand)), branching)
    first, *rest = named + [tile for tile in full_set(rules) if tile not in named]
    return Deal(rules, first, tuple(rest[: rules.hand_size]), tuple(rest[rules.hand_size :]))


def seeded_deals(rules, count, seed=1):
    chance = Random(seed)
    return [shuffled_deal(rules, chance) for _ in range(count)]
