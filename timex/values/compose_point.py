"""Reads a point in time from atoms, as an origin and steps from the large unit to the small."""

from functools import cache

from timex.values.compose_clock import WrittenClock, read_clock, whole
from timex.values.compose_length import read_length
from timex.values.expression import LONGEST_REIGN, Origin, Point
from timex.values.length import WORKING_UNITS, Length
from timex.values.numerals import Number, read_number
from timex.values.period import MONTHS, RANK, SPANS, NoValue
from timex.values.reader import read_atoms
from timex.values.steps import (
    Calendar,
    Clock,
    CycleYear,
    DayOfMonth,
    DayPart,
    Easter,
    Festival,
    InCentury,
    InYear,
    Nth,
    Offset,
    Portion,
    Same,
    Shift,
    SolarTerm,
    Step,
    Take,
    Weekday,
)
from timex.values.words import Atom

_ORIGINS = {"now": Origin.NOW, "then": Origin.THEN, "either": Origin.EITHER}
_THIRDS = {"START": 1, "MID": 2, "END": 3}
_FIRST: Atom = ("n", Number(1, "1", "1"))
_IMPLIED_UNITS = {"part": "day", "weekday": "week", "weekend": "week", "season": "year", "festival": "year"}
_AFTER_BARE_YEAR = ("q", "halfyear", "season", "festival", "term")
_OUT_OF_ORDER = "its parts do not make one point in time"


@cache
def _festival(rule: str) -> Festival:
    return Festival((Easter(),) if rule == "easter" else PointBuilder().build(read_atoms(rule)).steps)


def _decade(number: Number) -> int:
    """七八十年代 starts with the seventies."""
    if number.value is None and len(number.written) == 3:
        return 10 * whole(read_number(number.written[0]))
    if (decade := whole(number)) % 10 or decade >= 100:
        raise NoValue(f"no decade is called {number.written}")
    return decade


class PointBuilder:
    def __init__(self, mod: str | None = None, zone: str | None = None) -> None:
        self.point = Point(Origin.OPEN, (), mod=mod, zone=zone)
        self.unit: str | None = None
        """The grain reached so far."""

    def start(self, origin: Origin, step: Step) -> "PointBuilder":
        if step.parent not in SPANS and step.parent not in MONTHS:
            raise NoValue("that unit has no place in the calendar")
        self.point.origin, self.point.steps, self.unit = origin, (step,), step.parent
        return self

    def stretch(self, length: Length) -> Point:
        self.point.steps += (Take(length, 1, length.finest_unit),)
        return self.point

    def build(self, atoms: list[Atom]) -> Point:
        if lunar := self._is_lunar(atoms):
            atoms = [atom for atom in atoms if atom[0] != "lunar"]
        if self.unit is None:
            atoms = self._read_origin(atoms)
        if lunar:
            is_day_alone = self.point.origin is Origin.OPEN and self.unit != "year" and ("unit", "month") not in atoms
            is_day_alone &= bool(atoms) and atoms[0][0] in ("n", "edge")
            self.point.steps += (Calendar(parent="lunarmonth" if is_day_alone else "year"),)
        while atoms:
            atoms = self._read_step(atoms)
        if self.unit is None:
            raise NoValue("it names no time")
        return self.point

    @staticmethod
    def _is_lunar(atoms: list[Atom]) -> bool:
        """农历, 闰, 初五 and 廿三 mark a date as lunar. 四月十三 and 廿三号 do not."""
        previous: Atom = ("", None)
        for place, (kind, value) in enumerate(atoms):
            if kind == "n":
                if previous == ("edge", "START") and (value.value or 99) <= 10:
                    return True
                if value.written[0] == "廿" and previous[0] != "oclock":
                    return place + 1 == len(atoms) or atoms[place + 1][0] not in ("date", "unit", "count", "oclock")
            elif kind in ("lunar", "leap"):
                return True
            previous = kind, value
        return False

    def _add(self, step: Step, unit: str) -> None:
        """Each step must pick from the grain before it."""
        if self.unit not in (None, step.parent):
            restates = isinstance(step, Festival | SolarTerm) or (
                self.unit in ("half", "quarter", "season") and unit == "month"
            )
            skips_day = step.parent == "day" and self.unit not in ("part", "minute")  # 夏天的晚上
            if not restates and not skips_day:
                raise NoValue(_OUT_OF_ORDER)
        self.point.steps += (step,)
        self.unit = unit

    def _set_year(self, year: int, unit: str = "year") -> None:
        self.point.origin, self.point.years, self.unit = Origin.ABSOLUTE, (year,), unit
        if unit != "year":
            self.point.steps += (Shift(unit, 0),)

    def _read_year(self, number: Number) -> None:
        digits = number.digits
        year = int(digits) if digits else whole(number)
        if digits and len(digits) == 2:
            self._add(InCentury("year", year), "year")
        elif not year:
            raise NoValue("there is no year 0")
        else:
            self._set_year(year)
        if (
            year < 200
            and number.written[0] != "0"
            and not (digits and len(digits) > 1 and not number.written.isascii())
        ):
            self.point.short_year = year

    def _read_origin(self, atoms: list[Atom]) -> list[Atom]:
        match atoms:
            case [("n", number), ("unit", "year") | ("school", _), *rest]:
                self._read_year(number)
            case [("n", _), ("unit", "month" | "day") | ("oclock" | "date", _), *_]:
                return atoms
            case [("now" | "then" | "either" as kind, by), *rest]:
                return self._read_shift(_ORIGINS[kind], by, rest)
            case [("n", number), *rest] if len(number.digits or "") == 4 and (
                not rest or rest[0][0] in _AFTER_BARE_YEAR
            ):
                self._read_year(number)
            case [("n", number), ("q" | "halfyear", _), *_]:
                self._read_year(number)
                return atoms[1:]
            case [("n", number), ("fiscal", _), *rest] | [("fiscal", _), ("n", number), *rest]:
                self._read_year(number)
                self.point.label = "FY"
            case [("era", (lunar, starts)), ("n", number), *rest]:
                self.point.era_year = int(number.digits or whole(number))
                if not 1 <= self.point.era_year <= (LONGEST_REIGN if lunar else 999):
                    raise NoValue(f"that era has no year {self.point.era_year}")
                self._set_year(0)
                self.point.years = tuple(start + self.point.era_year - 1 for start in starts)
                self.point.steps += (Calendar(),) * lunar
            case [("ad", _), ("n", number), ("unit", "year"), *rest] | [("ad", _), ("n", number), *rest] if (
                not rest or rest[0][0] != "unit"
            ) and (not rest or rest[0][0] != "decade"):
                self._set_year(int(number.digits or whole(number)))
            case [("ad", _), *rest]:
                return self._read_origin(rest)
            case [("bc" | "before", _), ("n", number), ("unit", "century"), *rest]:
                self._set_year(-100 * whole(number), "century")
            case [("bc" | "before", _), ("n", number), ("unit", "year"), *rest] if (
                atoms[0][0] == "bc" or number.written != "一"
            ):
                self._set_year(1 - whole(number))
            case [("bc", _), ("n", number), *rest]:
                self._set_year(1 - whole(number))
            case [("n", number), ("unit", "century"), *rest]:
                self._set_year(100 * (whole(number) - 1), "century")
            case [("n", number), ("decade", _), *rest] if len(number.digits or "") > 2:
                self._set_year(whole(number), "decade")
            case [("before" | "after" as side, _), ("n", Number(1)), *rest]:
                return self._read_shift(Origin.THEN, -1 if side == "before" else 1, rest)
            case [("nth", _), ("n", number), ("unit" | "count", unit), *_] if unit != "quarter":
                if unit == "century":
                    return self._read_origin(atoms[1:])
                self.point.label = "ordinal"
                return self._read_shift(Origin.THEN, whole(number) - 1, atoms[2:])
            case [("nth", _), ("n", number), ("part", _), *_] | [
                ("nth", _),
                ("n", number),
                ("each", _),
                ("part", _),
                *_,
            ]:
                return self._read_shift(Origin.THEN, whole(number) - 1, atoms[2:])
            case [("first" | "last", _), *rest] if ("unit", "quarter") not in rest:  # 首日, of something unnamed
                rest = self._read_shift(Origin.THEN, 0, rest)
                self.point.label = "event"
            case [("new-year", _), *rest]:
                self.start(Origin.NOW, Offset(Length.of([("month", 6)]), 1))
                self.point.steps += (Shift("year", 0),)
                self.unit = "year"
            case [("unit" | "count", "year" | "month" | "week" | "quarter" | "century" as unit), ("edge", edge), *rest]:
                if (
                    unit == "year"
                    and edge == "START"
                    and rest[:1]
                    and rest[0][0] == "n"
                    and rest[1:2] != [("unit", "month")]
                ):
                    return [_FIRST, ("unit", "month"), *atoms[1:]]  # 年初三
                self._read_portion(Portion(_THIRDS[edge], _THIRDS[edge], parent=unit), edge)
            case _:
                return atoms
        return rest

    def _read_shift(self, origin: Origin, by: int, atoms: list[Atom]) -> list[Atom]:
        """What follows 今, 下 or 次: a unit, or a step that implies one, as in 今晚 and 下周三."""
        match atoms:
            case [("n", Number(1)), *rest] if rest and rest[0][0] not in ("oclock", "date"):
                return self._read_shift(origin, by, rest)
            case [("each", _), *rest]:
                return self._read_shift(origin, by, rest)
            case [("unit" | "count", unit), *rest]:
                self.start(origin, Shift(unit, by))
                return rest
            case [("fiscal" | "school" as kind, _), *rest]:
                self.start(origin, Shift("year", by))
                self.point.label = "FY" * (kind == "fiscal")
                return rest
            case [(kind, _), *_] if kind in _IMPLIED_UNITS:
                self.start(origin, Shift(_IMPLIED_UNITS[kind], by))
                return atoms
        raise NoValue(_OUT_OF_ORDER)

    def _read_step(self, atoms: list[Atom]) -> list[Atom]:
        match atoms:
            case [("n", number), ("unit", "month"), *rest]:
                self._add(InYear("month", whole(number)), "month")
            case [("n", number), ("unit", "day") | ("date", _), *rest]:
                self._add(DayOfMonth(whole(number)), "day")
            case [("part", part), *rest]:
                self._read_day_part(DayPart(*part))
            case [("weekday", number), *rest]:
                self._read_weekday(Weekday(number))
            case [("weekend", _), *rest]:
                self._read_weekday(Weekday(6, 2))
            case [("festival", rule), *rest]:
                self._add(_festival(rule), "day")
            case [("term", place), *rest]:
                self._add(SolarTerm(place), "day")
            case [("leap", _), ("n", number), ("unit", "month"), *rest]:
                self._add(InYear("month", -whole(number)), "month")
            case [("edge", "START"), ("n", number), *rest] if self.unit in (None, "month", "year"):
                if number.written.startswith("一十"):
                    raise NoValue("it names two days")
                if self.unit == "year":  # 年初三
                    self._add(InYear("month", 1), "month")
                self._add(DayOfMonth(whole(number)), "day")
                return rest[1:] if rest[:1] == [("unit", "day")] else rest
            case [("edge", edge), *rest] if self.unit:
                self._read_portion(Portion(_THIRDS[edge], _THIRDS[edge], 3, self.unit), edge)
            case [("tendays", (first, last)), *rest]:
                self._read_portion(Portion(first, last), "START" if first == 1 else "END" if last == 3 else "MID")
            case [("halfof", side), *rest]:
                unit, rest = (rest[0][1], rest[1:]) if rest and rest[0][0] in ("unit", "count") else (self.unit, rest)
                if unit not in RANK:
                    raise NoValue(_OUT_OF_ORDER)
                self._read_portion(Portion(1 + (side == "END"), 1 + (side == "END"), 2, unit), side)
            case [("unit" | "count", unit), *rest] if unit == self.unit:  # 去年年底
                pass
            case [("whole", _) | ("n", Number(1)) | ("then", 0), ("unit" | "count", unit), *rest] if unit == self.unit:
                pass  # 去年全年, 12月当月
            case [("then", by), ("unit" | "count", "day" | "week" as unit), *rest] if self.unit == "day":  # 中秋节翌日
                self.point.steps, self.unit = (*self.point.steps, Shift(unit, by)), unit
            case [("whole", _), *rest] if rest and rest[0][0] not in ("unit", "count"):
                pass
            case [("then" | "either" | "now", 0), *rest] if self.unit == "day" and rest:  # 除夕当天, 5日当晚
                return (
                    rest[1:]
                    if rest[0][1] == "day"
                    else rest[2:]
                    if rest[0][0] == "n" and rest[1:2] and rest[1][1] == "day"
                    else rest
                )
            case [("now", 0), ("unit" | "count", "day"), *rest] if self.unit:
                self.point.steps += (Same("day"),)
                self.point.copies = self.unit = "day"
            case [("same", what), *rest] if self.unit:
                self.point.steps += (Same(what),)
                self.point.copies = what
            case [("season", number), *rest]:
                if rest[1:2] != [("unit", "month")]:  # 秋七月 is just the month
                    self._add(InYear("season", number), "season")
            case [("halfyear", number), *rest]:
                self._add(InYear("half", number), "half")
            case (
                [("n", number), ("unit" | "count", "quarter"), *rest]
                | [("nth", _), ("n", number), ("unit" | "count", "quarter"), *rest]
                | [("q", _), ("n", number), *rest]
                | [("n", number), ("q", _), *rest]
            ):
                self._add(InYear("quarter", whole(number)), "quarter")
            case [("n", number), ("decade", _), *rest]:
                self._add(InCentury("decade", _decade(number)), "decade")
            case [("cycle", (place, cycle)), *rest]:
                if self.unit in (None, "year"):
                    self._add(CycleYear(place, cycle), "year")
                else:
                    raise NoValue("a day named by stem and branch is not supported")
            case [("nth" | "nth-last" | "first" | "last" | "before" | "after" | "ago", _), *_]:
                return self._read_place(atoms)
            case _:
                return self._read_number(atoms)
        return rest

    def _read_portion(self, portion: Portion, mod: str) -> None:
        self._add(portion, portion.parent)
        self.point.mod = mod

    def _read_weekday(self, weekday: Weekday) -> None:
        if self.unit != "day":
            self._add(weekday, "day")
        elif self.point.origin is Origin.ABSOLUTE:
            self.point.steps += (weekday,)

    def _read_day_part(self, part: DayPart) -> None:
        if self.unit == "part":
            *steps, earlier = self.point.steps
            is_past_midnight = isinstance(earlier, DayPart) and earlier.code == "NI" and part.first_hour < 6  # 昨晚凌晨
            self.point.steps, self.unit = (*steps, *[Shift("day", 1)] * is_past_midnight), "day" if steps else None
        self._add(part, "part")

    def _read_place(self, atoms: list[Atom]) -> list[Atom]:
        """A part by its place, a window at one end, or a length before or after the point so far."""
        (kind, _), *rest = atoms
        if kind in ("before", "ago", "after") and not rest and self.unit:
            self.point.mod = "AFTER" if kind == "after" else "BEFORE"
            return rest
        number = 1
        if (
            rest
            and rest[0][0] == "n"
            and (kind.startswith("nth") or (kind in ("first", "last") and rest[0][1].value == 1))
        ):
            number, rest = whole(rest[0][1]), rest[1:]
        number *= -1 if kind in ("last", "nth-last") else 1
        parent = self.unit or "month"
        match rest[1:] if rest[:1] and rest[0][0] == "each" else rest:
            case [("weekday" | "weekend" as name, day), *rest] if RANK[parent] > RANK["week"]:
                self._add(Nth(number, "day", Weekday(day) if name == "weekday" else Weekday(6, 2), parent), "day")
                return rest
            case [("unit" | "count", unit), *rest]:
                grain = "day" if unit in WORKING_UNITS else unit
                parent = self.unit or ("year" if unit == "quarter" else "month")
                if self.unit == "day" == grain and kind == "nth":  # 春节第三天
                    self.point.steps += (Shift(unit, number - 1),)
                elif RANK["day"] <= RANK.get(grain, -1) < RANK[parent]:
                    self._add(Nth(number, unit, None, parent), grain)
                else:
                    raise NoValue(_OUT_OF_ORDER)
                return rest
        length, rest = read_length(rest)
        if length is None or self.unit is None:
            raise NoValue(_OUT_OF_ORDER)
        if RANK[self.unit] <= RANK[length.finest_unit] or self.unit == "day":
            if kind not in ("before", "ago", "after") or not length.is_exact:
                raise NoValue(_OUT_OF_ORDER)
            self.point.steps += (Offset(length, 1 if kind == "after" else -1),)
            self.unit = length.finest_unit
        else:
            self._add(Take(length, -1 if kind in ("last", "after") else 1, self.unit), "window")
        return rest

    def _read_number(self, atoms: list[Atom]) -> list[Atom]:
        """A clock time, or a number whose unit the grain so far implies: 十月31, 上午9."""
        if atoms[0][0] == "meridiem":
            atoms = [*atoms[1:], atoms[0]]
        clock, rest = read_clock(atoms)
        if clock:
            return self._read_clock(clock, rest)
        match atoms:
            case [("n", number), *rest] if self.unit == "month" or (self.unit is None and self.point.steps):
                self._add(DayOfMonth(whole(number)), "day")
            case [("n", Number(int(weekday))), *rest] if self.unit == "week" and 1 <= weekday <= 7:
                self._add(Weekday(weekday), "day")
            case [("n", number), *rest] if self.unit == "part":
                return self._read_number([atoms[0], ("oclock", 12), *rest])
            case [("count", "week"), ("n", Number(int(weekday))), *rest] if 1 <= weekday <= 7:
                self._read_weekday(Weekday(weekday))
            case _:
                raise NoValue(_OUT_OF_ORDER if self.unit or len(atoms) > 1 else "a number alone names no time")
        return rest

    def _read_clock(self, written: WrittenClock, rest: list[Atom]) -> list[Atom]:
        point, hour = self.point, written.hour
        part = point.steps[-1] if point.steps and isinstance(point.steps[-1], DayPart) else None
        point.twelve_hour = hour <= 12 and not written.padded
        is_open = point.twelve_hour and hour > 0
        if part:
            if part.code == "MO" and hour > 12 and hour != 24:
                raise NoValue("the hour is not in that part of the day")
            point.steps, self.unit = point.steps[:-1], "day"
            hour, is_open = part.hour(hour), False
        if rest and rest[0][0] == "meridiem":
            hour, is_open, rest = hour if written.hour > 12 else written.hour % 12 + rest[0][1], False, rest[1:]
        # Nobody means four in the morning by 明天四点, but a report that gives a date keeps a 24-hour clock.
        is_dated = any(isinstance(step, DayOfMonth) for step in point.steps) or point.zone is not None
        point.colloquial = is_open and written.colloquial and not is_dated
        hour += 12 * (point.colloquial and hour <= 5)
        if is_open:
            point.other_half = (*point.steps, Clock(hour - 12 if hour > 12 else hour + 12, *written[1:3]))
        self._add(Clock(hour, *written[1:3]), "minute")
        return rest
