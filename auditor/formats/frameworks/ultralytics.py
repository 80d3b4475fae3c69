"""Ultralytics and YOLOv5."""

from auditor.formats.stated import marks, states
from auditor.model import keys
from auditor.model.claim import Event

marks(Event.LAUNCHED, "Starting training for ")
marks(Event.COMPLETED, "Optimizer stripped from", doubtful=True)
states(" MPS (Apple", pattern=r"torch-\S+ MPS ", implies={keys.ACCELERATOR: "mps"})
states(
    " CPU",
    pattern=r"torch-\S+ CPU(?: \((.+)\))?$",
    keys=(keys.CPU,),
    implies={keys.ACCELERATOR: "cpu"},
)
states(
    "Ultralytics YOLOv0",
    pattern=r"Ultralytics YOLOv(\d+\.\d+\.\d+)",
    keys=(keys.PACKAGES.member("ultralytics"),),
)
