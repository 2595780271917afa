"""What the clients were told, to hold against what the service has afterwards."""

import re
import threading
from collections import Counter
from dataclasses import dataclass, field

# Each memory holds one mark: its tenant's name and a serial number.
MARK = re.compile(r"\bt\d\dx\d{5}\b")


def owner(mark):
    return mark[:3]


@dataclass
class Ledger:
    """One tenant's acknowledged changes."""

    kept: dict[str, int | None] = field(default_factory=dict)  # mark: id, unknown for an import
    deleted: set[str] = field(default_factory=set)
    imports: set[int] = field(default_factory=set)
    dreams: set[int] = field(default_factory=set)


class Record:
    def __init__(self):
        self.counts = Counter()
        self.findings = []
        self._lock = threading.Lock()

    def count(self, what, amount=1):
        with self._lock:
            self.counts[what] += amount

    def find(self, kind, detail):
        self.findings.append((kind, detail))
