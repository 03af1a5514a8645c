"""Reports what learning did: the scores before and after, and the changes in words."""

from timex.cli.terminal import counted, say, show_table
from timex.corpus.document import Corpus, by_line
from timex.learning.changes import changes
from timex.learning.teaching import Taught
from timex.learning.validation import Trial

_MOST_CHANGES = 8
_MOST_PLACES = 3


def report_learning(taught: Taught, corpus: Corpus) -> None:
    lines = [line for document in corpus.documents for line in by_line(document)]
    before, after = Trial.of(taught.start, lines) if taught.start else None, Trial.of(taught.base, lines)
    if before and taught.candidates is None and not any(before.errors):
        say("The rule base already tags every line as it is annotated, so no span will change.")
        return
    say(_method(taught))
    rows = [_scores("this corpus", before, after)]
    if held_out := taught.held_out():
        untaught = Trial.of(taught.start, held_out.lines) if taught.start else None
        rows.append(_scores("cross-validated", untaught, held_out))
    say()
    show_table(["", "lines", "right", "strict F1"], rows)
    if before:
        _show_changes(before, after)
    if places := list(dict.fromkeys(line.id for line, errors in zip(lines, after.errors, strict=True) if errors)):
        shown = ", ".join(places[:_MOST_PLACES] + ["…"] * (len(places) > _MOST_PLACES))
        say(f"\nStill not tagged as annotated: {shown}. timex eval --errors lists each span.")
    say()


def _method(taught: Taught) -> str:
    base, scored = taught.base, taught.candidates
    if scored is None:
        return "Corrected the rule base only where the corpus contradicts it."
    kept = sum(map(base.is_core, base.rules))
    fate = "; pruned rules can still attach to a kept one" if base.merge == "learned" else ""
    summary = f"Scored {scored:,} rules: kept {kept:,} and pruned {scored - kept:,} at λ = {base.threshold:g}{fate}."
    if taught.start is None:
        return summary
    return f"Learned every weight again to follow this corpus's scheme, so other text changes too.\n{summary}"


def _scores(name: str, before: Trial | None, after: Trial) -> list[object]:
    trials = [before, after] if before else [after]
    right = " → ".join(f"{trial.errors.count(0):,}" for trial in trials)
    f1 = " → ".join(f"{100 * trial.score.f1:.1f}" for trial in trials)
    return [name, len(after.lines), right, f1 if any(line.spans for line in after.lines) else ""]


def _show_changes(before: Trial, after: Trial) -> None:
    if not (found := changes(before, after)):
        return
    say()
    rows = ([len(each.examples), f"{each.rule} {each.effect}", each.examples[0]] for each in found[:_MOST_CHANGES])
    show_table(["places", "change", "such as"], rows)
    if rest := sum(len(each.examples) for each in found[_MOST_CHANGES:]):
        say(f"…and {counted(rest, 'other place')}.")
    if any(len(each.examples) == 1 for each in found[:_MOST_CHANGES]):
        say("A change made in one place may hold only beside the same words. To widen it, add a few more such lines.")
