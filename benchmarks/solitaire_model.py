"""A deal as a CP-SAT model: the alternative to the search, kept so that the two can be compared."""

from ortools.sat.python import cp_model

from apps.solitaire.deal import Deal, Move, tile_of
from apps.solitaire.game import ends_opened, first_ends
from apps.solitaire.solver import Verdict


def solve_with_cp_sat(deal: Deal, work: float) -> tuple[Verdict, tuple[Move, ...]]:
    """`work` is in CP-SAT's deterministic seconds."""
    rules, model = deal.rules, cp_model.CpModel()
    faces, turns = range(rules.size + 1), range(rules.goal - 1)
    tiles = (*deal.hand, *deal.boneyard)
    moves = sorted({move for tile in tiles for move in (tile, tile[::-1])})
    lays = [{move: model.new_bool_var("") for move in moves} for _ in turns]
    ends = {face: model.new_constant(first_ends(deal).count(face)) for face in faces}
    laid = dict.fromkeys(tiles, model.new_constant(0))
    dealt = {tile: model.new_constant(tile in deal.hand) for tile in tiles}
    for lay in lays:
        model.add_exactly_one(lay.values())
        showing = {face: model.new_bool_var("") for face in faces}
        for face in faces:
            model.add(ends[face] >= 1).only_enforce_if(showing[face])
            model.add(ends[face] == 0).only_enforce_if(~showing[face])
        now_dealt = {**dealt, **{tile: model.new_bool_var("") for tile in deal.boneyard}}
        for position, tile in enumerate(deal.boneyard):
            model.add_implication(dealt[tile], now_dealt[tile])
            earlier = tiles[: len(deal.hand) + position]
            model.add_implication(now_dealt[tile], now_dealt[earlier[-1]])
            # A tile is drawn on this turn only if no earlier, unlaid tile fits.
            for other in earlier:
                for face in set(other):
                    model.add_bool_or([dealt[tile], ~now_dealt[tile], laid[other], ~showing[face]])
        for move, chosen in lay.items():
            model.add_bool_and([showing[move[0]], now_dealt[tile_of(move)]]).only_enforce_if(chosen)
        for tile, before in laid.items():
            laid[tile] = model.new_bool_var("")
            model.add(laid[tile] == before + sum(lay[move] for move in {tile, tile[::-1]}))
        for face in faces:
            change = sum(
                (ends_opened(rules, move).count(face) - (move[0] == face)) * chosen
                for move, chosen in lay.items()
                if face in move
            )
            after = model.new_int_var(0, 2 * rules.size + 4 if rules.branching else 2, "")
            model.add(after == ends[face] + change)
            ends[face] = after
        dealt = now_dealt

    solver = cp_model.CpSolver()
    solver.parameters.num_workers = 1
    solver.parameters.linearization_level = 0
    solver.parameters.max_deterministic_time = work
    solver.parameters.catch_sigint_signal = False
    status = solver.solve(model)
    if status == cp_model.INFEASIBLE:
        return Verdict.UNWINNABLE, ()
    if status not in (cp_model.OPTIMAL, cp_model.FEASIBLE):
        return Verdict.UNDECIDED, ()
    return Verdict.WINNABLE, tuple(m for lay in lays for m in moves if solver.value(lay[m]))
