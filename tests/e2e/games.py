"""The games and their variants, as the program under test declares them."""

import os
import subprocess
from pathlib import Path

BUILD = Path(os.environ.get("TTYCADE_BUILD", Path(__file__).resolve().parents[2] / "build"))
LISTED = subprocess.check_output([BUILD / "ttycade", "--list-games"], text=True)

VARIANTS_OF = {game: variants for game, *variants in map(str.split, LISTED.splitlines())}
GAMES = list(VARIANTS_OF)
VARIANTS = [(game, variant) for game in GAMES for variant in VARIANTS_OF[game]]
