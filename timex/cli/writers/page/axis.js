// Times are wall clocks read as UTC, so that the reader's own zone moves nothing. The year 0 is 1 BC.
const MINUTE = 6e4, HOUR = 60 * MINUTE, DAY = 24 * HOUR, MONTH = 30.44 * DAY, YEAR = 12 * MONTH;
const CLOCK_STEPS = [MINUTE, 5 * MINUTE, 15 * MINUTE, HOUR, 3 * HOUR, 6 * HOUR, 12 * HOUR, DAY, 2 * DAY, 7 * DAY];
const MONTH_STEPS = [1, 2, 3, 6];
const YEAR_STEPS = [1, 2, 5, 10, 20, 50, 100, 200, 500, 1000, 2000, 5000, 10000];

const startOf = (year, month = 0, day = 1) => new Date(0).setUTCFullYear(year, month, day);
const twoDigits = number => String(number).padStart(2, "0");

function timeOf(iso) {
  const [year, month, day, hour, minute, second] = iso.match(/^-?\d+|\d+/g).map(Number);
  return startOf(year, month - 1, day) + hour * HOUR + minute * MINUTE + second * 1000;
}

/** The year, then the month and the day, as far as `fields` says. */
function dateLabel(time, fields) {
  const date = new Date(time), year = date.getUTCFullYear();
  const rest = [date.getUTCMonth() + 1, date.getUTCDate()].slice(0, fields - 1).map(twoDigits);
  const label = [year < 1 ? 1 - year : year, ...rest].join("-");
  return year < 1 ? `${label} BC` : year < 1000 ? `AD ${label}` : label;
}

function clockLabel(time) {
  const date = new Date(time);
  return `${twoDigits(date.getUTCHours())}:${twoDigits(date.getUTCMinutes())}`;
}

function* multiples(step, first, last) {
  for (let n = Math.ceil(first / step); n * step <= last; n++) yield n * step;
}

/** Round times from `from` to `to`, at least `gap` apart, each with its label. */
function ticks(from, to, gap) {
  const clockStep = CLOCK_STEPS.find(step => step >= gap);
  if (clockStep) {
    const label = (time, n) => time % DAY ? `${n ? "" : dateLabel(time, 3) + " "}${clockLabel(time)}` : dateLabel(time, 3);
    return [...multiples(clockStep, from, to)].map((time, n) => [time, label(time, n)]);
  }
  const [firstYear, lastYear] = [from, to].map(time => new Date(time).getUTCFullYear());
  const months = MONTH_STEPS.find(step => step * MONTH >= gap);
  const years = YEAR_STEPS.find(step => step * YEAR >= gap) ?? YEAR_STEPS.at(-1);
  const times = months
    ? [...multiples(months, 12 * firstYear, 12 * lastYear + 11)].map(month => startOf(0, month))
    // Round years are 500 BC and AD 1, which are -499 and 1.
    : [...multiples(years, firstYear - 1, lastYear)].map(year => startOf(year > 0 ? year : year + 1));
  return [...new Set(times)].filter(time => from <= time && time <= to).map(time => [time, dateLabel(time, months ? 2 : 1)]);
}
