"""PyTorch's global generators, the CPU's and each GPU's, as one: `torch.manual_seed` seeds all."""

from __future__ import annotations

from typing import Any

from ..fingerprint.digests import of_tensors
from ..frameworks import CHOSEN_SEEDS


class TorchGenerators:
    def __init__(self, torch: Any) -> None:
        self._torch, self._seed_gpus = torch, torch.cuda.manual_seed_all
        self._unchosen = {torch.initial_seed()}
        self._positions: dict[int, object] = {}
        self._moves = 0

    def seed(self, value: int) -> None:
        """A pin, after which they still count as unseeded."""
        self._torch.default_generator.manual_seed(value)
        self._seed_gpus(value)
        self._unchosen.add(value)

    def is_seeded(self) -> bool:
        return not (self._is_cpu_unseeded() or self._unseeded_gpus())

    def moves(self) -> int:
        """A count that rises when an unseeded one has drawn. To start CUDA is no draw."""
        positions: dict[int, object] = {
            index: offset for index, gpu in self._unseeded_gpus() if (offset := gpu.get_offset())
        }
        if self._is_cpu_unseeded():
            positions[-1] = of_tensors([self._torch.get_rng_state()])
        self._moves += any(self._positions.get(index) != now for index, now in positions.items())
        self._positions = positions
        return self._moves

    def _is_cpu_unseeded(self) -> bool:
        return self._torch.initial_seed() in self._unchosen

    def _unseeded_gpus(self) -> list[tuple[int, Any]]:
        """Their first seeds are drawn only as CUDA starts, so they are told by their size."""
        cuda = self._torch.cuda
        if not cuda.is_initialized() or cuda.is_current_stream_capturing():
            return []
        return [
            (index, gpu)
            for index, gpu in enumerate(cuda.default_generators)
            if (seed := gpu.initial_seed()) in self._unchosen
            or (seed >= CHOSEN_SEEDS and seed != self._torch.initial_seed())
        ]
