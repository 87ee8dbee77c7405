import sys

from microsecp_host.cli import main

sys.exit(main())
