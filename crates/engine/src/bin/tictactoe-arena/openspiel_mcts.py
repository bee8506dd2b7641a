"""OpenSpiel's tree search, answering `move` requests as tictactoe-engine does.

The arena runs this with two arguments: a game's id and a number of simulations.
"""

import importlib
import json
import re
import sys
from typing import Any

# Loaded by name, so that this file can be type-checked without the package.
pyspiel: Any = importlib.import_module("pyspiel")

# Morris's points in OpenSpiel's order: row by row from the top.
ROWS = ["adg", "bdf", "cde", "abcefg", "cde", "bdf", "adg"]
POINTS = [f"{column}{7 - n}" for n, row in enumerate(ROWS) for column in row]
EXPLORATION = 1.4
MEMORY_MB = 2000


class Ultimate:
    """A free choice of board is an action of its own, before the square."""

    spiel = pyspiel.load_game("ultimate_tic_tac_toe")

    def actions(self, state: Any, move: str) -> list[int]:
        board, square = (int(part) - 1 for part in move.split("/"))
        first = state.action_to_string(state.legal_actions()[0])
        return [board, square] if first.startswith("Choose") else [square]

    def write(self, actions: list[int], moves: list[str]) -> str:
        board = actions[0] + 1 if len(actions) == 2 else int(moves[-1][-1])
        return f"{board}/{actions[-1] + 1}"


class Morris:
    """A capture is an action of its own, after the placement or slide."""

    spiel = pyspiel.load_game("nine_mens_morris")

    def actions(self, state: Any, move: str) -> list[int]:
        points = [POINTS.index(name) for name in re.split("[-x]", move)]
        if "-" in move:
            return [len(POINTS) * (points[0] + 1) + points[1], *points[2:]]
        return points

    def write(self, actions: list[int], moves: list[str]) -> str:
        lifted, landed = divmod(actions[0], len(POINTS))
        start = f"{POINTS[lifted - 1]}-" if lifted else ""
        return start + "x".join(POINTS[point] for point in [landed, *actions[1:]])


def reply(game: Ultimate | Morris, moves: list[str], seed: int, effort: int) -> str:
    state = game.spiel.new_initial_state()
    for move in moves:
        for action in game.actions(state, move):
            state.apply_action(action)
    rollouts = pyspiel.RandomRolloutEvaluator(1, seed)
    solve, verbose = True, False
    bot = pyspiel.MCTSBot(
        game.spiel, rollouts, EXPLORATION, effort, MEMORY_MB, solve, seed, verbose
    )
    mover = state.current_player()
    actions: list[int] = []
    while state.current_player() == mover:
        actions.append(bot.step(state))
        state.apply_action(actions[-1])
    return game.write(actions, moves)


def main() -> None:
    game = Ultimate() if sys.argv[1] == "ultimate" else Morris()
    print("ready", flush=True)
    for line in sys.stdin:
        request = json.loads(line)
        move = reply(game, request["moves"], request["seed"], int(sys.argv[2]))
        print(json.dumps({"move": move}), flush=True)


if __name__ == "__main__":
    main()
