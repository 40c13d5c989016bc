"""The commands of build.py."""

import argparse
import sys

from unfold_build import tools
from unfold_build.browsers import require_chromium
from unfold_build.checks import check
from unfold_build.commands import BuildError, python
from unfold_build.outputs import build
from unfold_build.places import ROOT, SITE
from unfold_site import server


def main() -> None:
    parser = argparse.ArgumentParser(description="With no command, builds Unfold into dist/.")
    commands = parser.add_subparsers(dest="command")
    server.add_port_option(commands.add_parser("serve", help="build, and serve the site"))
    test = commands.add_parser("test", help="build, and run the linters, type checkers and tests")
    test.add_argument("--full", action="store_true", help="add the long sweeps")
    commands.add_parser("bench", help="build, and print the benchmarks")
    commands.add_parser("reference", help="rewrite the tables of link keys in docs/reference.md")
    commands.add_parser("movie", help="build, and remake the movie at the top of the READMEs")
    commands.add_parser("pictures", help="build, and remake the manual's screenshots")
    commands.add_parser("setup", help="only install the tools")
    try:
        _run(parser.parse_args())
    except BuildError as error:
        sys.exit(str(error))
    except KeyboardInterrupt:
        sys.exit(130)


def _run(options: argparse.Namespace) -> None:
    if options.command == "test" and options.full:
        tools.install("full")
    else:
        tools.install("build" if options.command in {None, "serve", "reference"} else "test")
    if options.command == "setup":
        return
    if options.command == "reference":
        python("-c", "from unfold_build.reference import write; write()")
        return
    build()
    match options.command:
        case "serve":
            server.serve(SITE, options.port)
        case "test":
            check(options.full)
        case "bench":
            require_chromium()
            python(ROOT / "tests" / "bench")
        case "movie" | "pictures":
            require_chromium()
            python("-m", f"unfold_build.{options.command}")
        case _:
            print("Wrote dist/site/, dist/unfold.html and dist/unfold-scorm.zip")
