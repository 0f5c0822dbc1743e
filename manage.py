#!/usr/bin/env python
"""Run a management command. Installed, `mancala` does the same."""

from mancala_site.cli import main

if __name__ == "__main__":
    main()
