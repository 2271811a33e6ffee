"""`python -m baluarte`: the command line."""

import sys

from baluarte.cli.main import main

if __name__ == "__main__":
    sys.exit(main())
