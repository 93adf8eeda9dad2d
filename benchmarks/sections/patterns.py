"""The time that patterns given as data take."""
from .timing import jmh

DIFFERENCES = {"root": "The root op", "producer": "An operand's op", "value": "An attribute's value", "attribute": "An attribute's name"}
COUNTS = 10, 1000


def patterns():
    """Matching one op against few or many PDLL patterns, by what the patterns differ in."""
    times = iter(jmh("Patterns", "-p", f"by={','.join(DIFFERENCES)}", "-p", f"count={','.join(map(str, COUNTS))}"))
    for difference in DIFFERENCES.values():
        print(f"{difference:24}", ", ".join(f"{next(times):4.0f} ns with {count} patterns" for count in COUNTS), flush=True)
