#!/usr/bin/env python3
"""A Marbles bot. Its arguments go to `marbles run`: bot.py --seed hello -o hello.mrun"""

import json
import math
import subprocess
import sys
from typing import Any

JUMP, BOOST = 1, 2
CORNERING, BRAKING = 22.0, 6.0  # m/s² that it counts on.


def axis(share: float) -> int:
    return round(127 * max(-1.0, min(1.0, share)))


def drive(seen: dict[str, Any]) -> list[int]:
    marble, rail = seen["marble"], seen["rail"]  # The rail has a point for each metre.
    speed, _, drift = marble["velocity"]

    # The highest speed from which it can still brake for every turn in sight.
    safe = min(
        math.sqrt(CORNERING / max(abs(point["curvature"]), 0.2) + 2 * BRAKING * max(metres - 1, 0))
        for metres, point in enumerate(rail)
    )
    # It aims a quarter of a second ahead.
    aim = rail[max(1, round(speed / 4))]["position"][2]
    miss = aim - marble["position"][2] - drift / 4

    buttons = BOOST if safe - speed > 3 and marble["fuel"] > 0.3 else 0
    if rail[1]["gap"] and speed < 7:
        buttons |= JUMP
    return [axis(4 * miss), axis(safe - speed), buttons]


def main() -> int:
    command = ["marbles", "run", "--stdio", *sys.argv[1:]]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, encoding="utf-8") as game:
        for line in game.stdout or ():
            seen = json.loads(line)
            if "marble" in seen:
                print(json.dumps(drive(seen)), file=game.stdin, flush=True)
            else:
                print(line, end="")  # The result.
    return game.returncode


if __name__ == "__main__":
    sys.exit(main())
