"""Groups a text's expressions into entries: one for each date or range, however many expressions spell it."""

import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace

from timex import Timex
from timex.timeline.stretch import Stretch, label

_OPENS_A_GLOSS = re.compile(r"\s*[（(〔［\[]\s*(?:即|公元|西元|西历|西曆|公历|公曆|阳历|陽曆)?\s*")
_CLOSES_A_GLOSS = re.compile(r"\s*[）)〕］\]]")
_RENAMES = re.compile(r"[\s，,、/（(]*(?:即|也就是|亦即)?\s*")
_LINKS_A_RANGE = re.compile(r"\s*(?:起?[至到]|[-－—–―~～〜]+)\s*")
_YEAR_IN_FIGURES = re.compile(r"(?:[公西]元)?(?:前\d+|\d{3,4})年")
_NAMES_A_DAY = re.compile(r"\d-\d\d-\d\d")
_NAMES_A_CLOCK_TIME = re.compile(r"-\d\dT\d")
_GUESSES = frozenset(("century", "am/pm"))
"""What no neighbouring expression can have supplied."""


@dataclass(slots=True)
class Entry:
    start: int
    end: int
    stretch: Stretch
    sources: list[Timex]
    """The expressions that give `stretch`: one, or the ends of a range."""
    inferred_by: Timex | None
    """The expression that needed more than the entry's own words say, if any did."""
    is_range: bool = False

    @property
    def value(self) -> str:
        return "/".join(timex.value or "" for timex in self.sources)

    @property
    def when(self) -> str:
        """The time as a reader would write it."""
        first, value = self.sources[0], self.value
        about = "about " * (first.mod == "APPROX" and not self.is_range)
        if self.stretch.start and not self.is_range and _NAMES_A_CLOCK_TIME.search(value):
            return about + self.stretch.start.label()
        return about + label(self.stretch, in_days=bool(_NAMES_A_DAY.search(value)))


def entries(text: str, found: Iterable[Timex]) -> list[Entry]:
    """In the text's order, and apart. Lengths, sets, 目前 and dates with an X have no place in time, so no entry."""
    dates = _merged(text, _dates_and_ranges(text, found), _as_one_date)
    return _merged(text, dates, _as_one_range)


def _stretch_of(timex: Timex) -> Stretch | None:
    if timex.range:
        return Stretch.between(timex.range.start, timex.range.end)
    if not timex.value or timex.value.endswith("_REF"):
        return None
    return Stretch.between(*timex.interval) if timex.interval else Stretch.before_christ(timex.value)


def _if_inferred(timex: Timex) -> Timex | None:
    return timex if timex.anchor or timex.assumed else None


def _unless_borrowed(timex: Timex | None) -> Timex | None:
    """In 2024年5月20日至6月10日 the second year is as good as written."""
    if timex and timex.anchor in ("range", "mention") and _GUESSES.isdisjoint(timex.assumed):
        return None
    return timex


def _dates_and_ranges(text: str, found: Iterable[Timex]) -> Iterator[Entry]:
    entry, reached = None, 0
    for timex in found:
        bounds = timex.range
        shares_range = entry is not None and bounds is not None and bounds is entry.sources[0].range
        if entry and (shares_range or timex.start < entry.end):
            entry.end = max(entry.end, timex.end)
            if bounds == entry.sources[0].range:
                entry.sources.append(timex)
                entry.inferred_by = entry.inferred_by or _unless_borrowed(_if_inferred(timex))
        elif stretch := _stretch_of(timex):
            if entry:
                yield entry
            entry = Entry(timex.start, timex.end, stretch, [timex], _if_inferred(timex), bounds is not None)
            if bounds and (start := _start_of(bounds.text, text, timex, reached)) >= 0:
                entry.start, entry.end = start, start + len(bounds.text)
        reached = max(timex.end, entry.end if entry else 0)
    if entry:
        yield entry


def _start_of(words: str, text: str, within: Timex, earliest: int) -> int:
    """Where the words that hold an expression stand in the text, or -1."""
    return text.find(words, max(earliest, within.end - len(words)), within.start + len(words))


def _merged(text: str, given: Iterable[Entry], merge: Callable[[str, Entry, Entry], Entry | None]) -> list[Entry]:
    kept: list[Entry] = []
    for entry in given:
        if kept and (merged := merge(text, kept[-1], entry)):
            kept[-1] = merged
        else:
            kept.append(entry)
    return kept


def _as_one_date(text: str, first: Entry, second: Entry) -> Entry | None:
    """民国三年（1914年）, 5月20日，即周一, and the day that follows in 民国三年（1914年）3月5日."""
    gap = first.end, second.start
    closing = _CLOSES_A_GLOSS.match(text, second.end)
    # A range may start within the brackets, as in 5月20日（周一）至24日.
    is_gloss = _OPENS_A_GLOSS.fullmatch(text, *gap) and (closing or _CLOSES_A_GLOSS.search(text, gap[1], second.end))
    if first.stretch == second.stretch and (is_gloss or _RENAMES.fullmatch(text, *gap)):
        kept = second if first.inferred_by and not second.inferred_by else first
    elif first.stretch.overlaps(second.stretch) and (is_gloss or (first.end == second.start and not first.is_range)):
        kept = _narrower(first, second)
    elif is_gloss and _corrects(second, first):
        kept = second
    else:
        return None
    end = closing.end() if closing and _OPENS_A_GLOSS.search(text, first.start, second.end) else second.end
    return replace(kept, start=first.start, end=end)


def _narrower(first: Entry, second: Entry) -> Entry:
    """Or the range, if either is one."""
    if first.is_range or (not second.is_range and second.stretch.holds(first.stretch)):
        return first
    inferred_by = second.inferred_by and (first.inferred_by or _unless_borrowed(second.inferred_by))
    return replace(second, inferred_by=inferred_by)


def _corrects(gloss: Entry, glossed: Entry) -> bool:
    """The writer's own conversion beats ours, as in 18年（1838年）, or for an era name that was used twice."""
    in_figures = [_YEAR_IN_FIGURES.match(entry.sources[0].text) for entry in (gloss, glossed)]
    is_alike = len(gloss.value) == len(glossed.value) and not (gloss.is_range or glossed.is_range)
    return is_alike and bool(in_figures[0]) and not in_figures[1] and not gloss.inferred_by


def _as_one_range(text: str, first: Entry, second: Entry) -> Entry | None:
    """Ends that the tagger gives no `Range`, because one is BC or has a gloss."""
    if first.is_range or second.is_range or not _LINKS_A_RANGE.fullmatch(text, first.end, second.start):
        return None
    start, end = first.stretch.start, second.stretch.end
    if second.stretch.start and _NAMES_A_CLOCK_TIME.search(second.value):  # 到5点 ends as that hour begins
        end = second.stretch.start
    if not (start and end and start < end):
        return None
    inferred_by = first.inferred_by or _unless_borrowed(second.inferred_by)
    return Entry(first.start, second.end, Stretch(start, end), first.sources + second.sources, inferred_by, True)
