"""What the rules can ask of a position, and how they change it.

A rule names the placements that must go with `doom`, the cells and tiles that prove it with `cite`,
and then calls `conclude`. When grading, that strikes them at once. When explaining, it keeps only
the plainest deduction on offer. When pacing, it gathers them to be struck together. So one set of
rules serves all three.
"""

from typing import Any

from apps.dominosa.compiled.jit import inner
from apps.dominosa.compiled.memory import Position

TILE = 2  # the tile's place among a placement's three items


@inner
def begin(position: Position) -> None:
    """Open every placement of the faces now on the board."""
    cells, items = position.cells, position.cells + position.tiles
    for item in range(items):
        position.left[item] = position.degree[item] if item < cells else 0
        position.settled[item] = position.changed_at[item] = 0
    for rule in range(len(position.swept_at)):
        position.swept_at[rule] = -1
    for placement in range(position.placements):
        served = position.items_of[placement]
        served[TILE] = position.tile_item[position.face[served[0]], position.face[served[1]]]
        position.left[served[TILE]] += 1
        position.is_open[placement] = True
    position.struck_count = position.laid_count = position.hardest = 0
    position.single_count = position.singles_done = position.broken = 0
    position.doomed_count = position.cited_count = position.explaining = 0
    for item in range(items):
        position.start[item + 1] = position.start[item] + position.left[item]
        _notice(position, item)
        position.left[item] = 0
    for placement in range(position.placements):
        for end in range(3):
            item = position.items_of[placement, end]
            position.options[position.start[item] + position.left[item]] = placement
            position.left[item] += 1


@inner
def _notice(position: Position, item: int) -> None:
    if position.left[item] == 1:
        position.singles[position.single_count] = item
        position.single_count += 1
    elif position.left[item] == 0:
        position.broken = True


@inner
def option(position: Position, item: int, which: int) -> Any:
    """One of the item's placements. The first `position.left[item]` are the open ones."""
    return position.options[position.start[item] + which]


@inner
def across(position: Position, placement: int, cell: int) -> Any:
    """The placement's other cell."""
    return position.items_of[placement, 0] + position.items_of[placement, 1] - cell


@inner
def serves(position: Position, placement: int, item: int) -> Any:
    served = position.items_of[placement]
    return (served[0] == item) | (served[1] == item) | (served[TILE] == item)


@inner
def has_changed(position: Position, item: int, rule: int) -> Any:
    """Whether the item has lost a placement since the rule last dealt with all that it found."""
    return position.changed_at[item] > position.swept_at[rule]


@inner
def strike(position: Position, placement: int) -> None:
    if not position.is_open[placement]:
        return
    position.is_open[placement] = False
    position.struck[position.struck_count] = placement
    position.struck_count += 1
    position.struck_at[placement] = position.step_count
    for end in range(3):
        item = position.items_of[placement, end]
        position.left[item] -= 1
        position.changed_at[item] = position.struck_count
        slot = position.start[item]
        last = slot + position.left[item]
        while position.options[slot] != placement:
            slot += 1
        position.options[slot] = position.options[last]
        position.options[last] = placement
        _notice(position, item)


@inner
def lay(position: Position, placement: int) -> None:
    """Settle an open placement, striking all its rivals."""
    position.laid[position.laid_count] = placement
    position.laid_count += 1
    for end in range(3):
        item = position.items_of[placement, end]
        position.settled[item] = True
        while position.left[item] > 1:
            first = option(position, item, 0)
            strike(position, option(position, item, 1) if first == placement else first)


@inner
def rewind(position: Position, struck_count: int, laid_count: int) -> None:
    """Take back all that was done since a moment when Only place had nothing to do."""
    while position.struck_count > struck_count:
        position.struck_count -= 1
        placement = position.struck[position.struck_count]
        position.is_open[placement] = True
        for end in range(3):
            position.left[position.items_of[placement, end]] += 1
    while position.laid_count > laid_count:
        position.laid_count -= 1
        for end in range(3):
            position.settled[position.items_of[position.laid[position.laid_count], end]] = False
    position.single_count = position.singles_done = position.broken = 0


@inner
def doom(position: Position, placement: int) -> None:
    position.doomed[position.doomed_count] = placement
    position.doomed_count += 1


@inner
def cite(position: Position, item: int) -> None:
    position.cited[position.cited_count] = item
    position.cited_count += 1


@inner
def conclude(position: Position, reason: int, width: int) -> None:
    """End a deduction. `width` is how much a reader must hold in mind to see it."""
    if position.explaining:
        offer(position, reason, width)
        return
    for which in range(position.doomed_count):
        if not position.gathering:
            strike(position, position.doomed[which])
        elif width <= position.gathering:
            position.gathered[position.doomed[which]] = True
    position.doomed_count = position.cited_count = 0


@inner
def offer(position: Position, reason: int, width: int) -> None:
    """Make the deduction the next step, unless one as plain is already waiting."""
    step = position.step_count
    if position.offers == 0 or width < position.step_width[step]:
        position.step_reason[step], position.step_width[step] = reason, width
        position.chosen_count = position.doomed_count
        for which in range(position.doomed_count):
            position.chosen[which] = position.doomed[which]
        first = position.step_citations[step]
        position.step_citations[step + 1] = first + position.cited_count
        for which in range(position.cited_count):
            position.citations[first + which] = position.cited[which]
    position.offers += 1
    position.doomed_count = position.cited_count = 0
