"""Sums up the reports in the given folders: how many tests ran, and why any were skipped."""

import sys
from collections import Counter
from pathlib import Path
from xml.etree import ElementTree


def main(folders: list[str]) -> None:
    passed = failed = 0
    reasons: Counter[str] = Counter()
    for report in (path for folder in folders for path in Path(folder).glob("*.xml")):
        for case in ElementTree.parse(report).iter("testcase"):
            skipped = case.find("skipped")
            if case.find("failure") is not None:
                failed += 1
            elif skipped is not None:
                # The first line names the place in the source.
                reasons[skipped.get("message", "").strip().splitlines()[-1]] += 1
            else:
                passed += 1
    print(f"{passed} passed, {failed} failed, {reasons.total()} skipped")
    for reason, count in reasons.most_common():
        print(f"  {count} skipped: {reason}")


if __name__ == "__main__":
    main(sys.argv[1:])
