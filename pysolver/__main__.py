"""`python -m pysolver`."""

import sys

from pysolver.cli import main

if __name__ == "__main__":
    sys.exit(main())
