"""Learns the shipped rule base, rules/default.rules, from corpora/default."""

from pathlib import Path

import timex

ROOT = Path(__file__).parents[1]

if __name__ == "__main__":
    timex.learn(ROOT / "corpora" / "default", from_scratch=True).save(ROOT / "rules" / "default.rules")
