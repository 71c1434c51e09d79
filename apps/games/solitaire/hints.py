"""A challenge's hint in words: a nudge at its first trap, and apart from it the move."""

from dataclasses import dataclass

from apps.dominosa.telling import Teller
from apps.games.solitaire.chain import Dominoes
from apps.solitaire.challenge import Challenge
from apps.solitaire.deal import full_set, tile_of
from apps.solitaire.telling import move_name
from apps.solitaire.traps import Trap, first_trap
from apps.typesetting.game import HintKind, HintList


def trap_of(challenge: Challenge) -> Trap:
    trap = first_trap(challenge.deal, challenge.line)
    if trap is None:
        raise ValueError(f"No move was found that loses deal {challenge.fingerprint}.")
    return trap


@dataclass(frozen=True)
class Hinter:
    dominoes: Dominoes

    def hint_lists(self) -> tuple[HintList, HintList]:
        longest = self._longest()
        return (
            HintList(HintKind.NUDGES, (self.nudge(longest),), lambda it: [self.nudge(trap_of(it))]),
            HintList(HintKind.DOMINOES, (self.move(longest),), lambda it: [self.move(trap_of(it))]),
        )

    def nudge(self, trap: Trap) -> str:
        say, tile = self._teller.wording.say, self._teller.tile(trap.stranded)
        if not trap.opening:
            return say("solitaire_nudge_at_once", tile=tile)
        return say("solitaire_nudge", turn=trap.turn, last=self._laid_last(trap), tile=tile)

    def move(self, trap: Trap) -> str:
        teller = self._teller
        wording, name = teller.wording, teller.name_face
        tile, end = teller.tile(tile_of(trap.right)), name(trap.right[0])
        if not trap.opening:
            return wording.say("solitaire_hint_move_at_once", tile=tile, end=end)
        opening = wording.listed([move_name(move, name, wording) for move in trap.opening])
        return wording.say("solitaire_hint_move", opening=opening, tile=tile, end=end)

    @property
    def _teller(self) -> Teller:
        return Teller(self.dominoes.faces.wording, self.dominoes.faces.name)

    def _laid_last(self, trap: Trap) -> str:
        return self._teller.tile(tile_of(trap.opening[-1]))

    def _longest(self) -> Trap:
        """No real trap: it comes as late as any can, and names the tiles with the longest names."""
        rules, name = self.dominoes.rules, self.dominoes.faces.name
        tiles = sorted(full_set(rules), key=lambda tile: len(name(tile[0]) + name(tile[1])))
        longest = max(tiles, key=lambda tile: len(self._teller.tile(tile)))
        opening = (*tiles[3 - rules.goal :], longest)
        return Trap(opening, right=longest, ending=(), wrong=longest, stranded=longest)
