"""Where the points of a training curve go in its SVG chart."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from training.jobs.report import Point

LEFT, RIGHT, TOP, BOTTOM = 46, 356, 14, 150


@dataclass(frozen=True, slots=True)
class Chart:
    """Loss runs from 0 to `top_loss` on the left axis, and F1 from `least_f1` to 100 on the right."""

    loss: list[tuple[float, float]]
    f1: list[tuple[float, float]]
    top_loss: float
    least_f1: int
    steps: int


def chart(points: Sequence[Point]) -> Chart:
    steps, top_loss = points[-1].step, max(point.loss for point in points) or 1
    scored = [(point.step, point.f1) for point in points if point.f1 is not None]
    least_f1 = min(90, 10 * math.floor(min((f1 for _, f1 in scored), default=0) / 10))

    def place(step: int, height: float) -> tuple[float, float]:
        return round(LEFT + (RIGHT - LEFT) * step / steps, 1), round(BOTTOM - (BOTTOM - TOP) * height, 1)

    return Chart(
        [place(point.step, point.loss / top_loss) for point in points],
        [place(step, (f1 - least_f1) / (100 - least_f1)) for step, f1 in scored],
        top_loss,
        least_f1,
        steps,
    )
