"""Running CP-SAT on models of Boolean variables, written straight into its protocol buffer.

On problems this small, the Python modeling layer costs several times what the search does, and
importing it loads pandas.
"""

from collections.abc import Callable

from ortools.sat.python import cp_model_helper

Model = cp_model_helper.CpModelProto
Parameters = cp_model_helper.SatParameters
Response = cp_model_helper.CpSolverResponse
Status = cp_model_helper.CpSolverStatus


def boolean_model(variables: int) -> Model:
    model = Model()
    model.parse_text_format("variables { domain: [0, 1] }" * variables)
    return model


def copy_of(model: Model) -> Model:
    copy = Model()
    copy.copy_from(model)
    return copy


def negated(variable: int) -> int:
    return -variable - 1


def parameters(work: float) -> Parameters:
    """Plain search on one thread, for at most `work` of CP-SAT's deterministic time.

    That clock counts operations, so a busy machine reaches the same result as an idle one.
    """
    chosen = Parameters()
    chosen.max_deterministic_time = work
    chosen.num_workers = 1
    chosen.cp_model_presolve = False
    chosen.cp_model_probing_level = 0
    chosen.symmetry_level = 0
    chosen.linearization_level = 0
    chosen.use_sat_inprocessing = False
    chosen.catch_sigint_signal = False
    return chosen


class _Listener(cp_model_helper.SolutionCallback):
    def __init__(self, wants_more: Callable[[Callable[[], Response]], bool]) -> None:
        super().__init__()
        self._wants_more = wants_more

    def OnSolutionCallback(self) -> None:
        if not self._wants_more(self.Response):
            self.StopSearch()


def search(
    model: Model,
    chosen: Parameters,
    wants_more: Callable[[Callable[[], Response]], bool] | None = None,
) -> Response:
    """`wants_more` hears of each solution, and can fetch it by calling its argument."""
    solver = cp_model_helper.SolveWrapper()
    solver.set_parameters(chosen)
    if wants_more:
        listener = _Listener(wants_more)
        solver.add_solution_callback(listener)
    response = solver.solve(model)
    if response.status == Status.MODEL_INVALID:
        raise ValueError(f"CP-SAT rejected a model: {response.solution_info}")
    return response
