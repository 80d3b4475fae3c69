"""The type in which PyTorch's autocast trains. It holds for one thread, so no other can read it."""

from __future__ import annotations

from typing import Any

from .hooks import after_import, wrap_method
from .notes import attempt

_NO_AUTOCAST = "none"


class Autocast:
    """`dtype` is the first narrow type that was used with gradients, or None while it is deaf."""

    def __init__(self) -> None:
        self.dtype: str | None = None
        after_import("torch", self._listen)

    def _listen(self, torch: Any) -> None:
        compiler = getattr(torch, "compiler", None)
        older = getattr(getattr(torch, "_utils", None), "is_compiling", bool)
        is_traced = getattr(compiler, "is_dynamo_compiling", older)

        def enter(original: Any, context: Any) -> Any:
            if not is_traced() and self.dtype == _NO_AUTOCAST:
                attempt(hear, context)
            return original(context)

        def hear(context: Any) -> None:
            dtype = str(context.fast_dtype).rpartition(".")[2]
            if context._enabled and torch.is_grad_enabled() and dtype != "float32":
                self.dtype = dtype

        wrap_method(torch.autocast, "__enter__", enter)
        self.dtype = _NO_AUTOCAST
