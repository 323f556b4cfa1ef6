"""What the site's tests, the benchmarks and screenshots.py share."""

import sys
from pathlib import Path

sys.path.append(str(Path(__file__).parents[3] / "docs"))  # for `hooks`, also without pytest
