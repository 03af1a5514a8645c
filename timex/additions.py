"""Joins a rule base to what it is used with: a user's glossary, and the festivals of today's table."""

import re
from dataclasses import replace

from timex.algebra.expression import Ambiguous, Between, Expression, Point, Unreadable
from timex.algebra.meaning import meaning_of
from timex.algebra.resolve import NO_ANCHOR
from timex.errors import InputError
from timex.folding import fold
from timex.grammar.parser import Parser
from timex.lexicon.glossary import Term
from timex.lexicon.lexer import Lexicon
from timex.lexicon.tables import full_festivals
from timex.lexicon.tokens import Locale
from timex.matching.matcher import Matcher
from timex.matching.rulebase import Pattern, RuleBase

_FESTIVAL_RULE = "<festival>"
_GROUP = re.compile(r"\\(?:([0-9]{1,2})|g<(\w+)>)")


def with_listed_festivals(matcher: Matcher) -> Matcher:
    """A festival that joined the table after a rule base was learned is found like those that it knows."""
    rules = list(matcher.base.rules)
    for place, rule in enumerate(rules):
        if rule.name == _FESTIVAL_RULE:
            known = set(re.findall(r"\w+", rule.regex))
            if added := [name for name in full_festivals() if name not in known]:
                rules[place] = rule._replace(regex=f"(?:{'|'.join(sorted([*known, *added]))})")
                return Matcher(replace(matcher.base, rules=tuple(rules)))
    return matcher


def glossary_of(base: RuleBase, locale: Locale) -> list[Term]:
    """Its terms, once each meaning is known to be readable."""
    if not base.glossary:
        return []
    from timex.matching.handwritten import compile_pattern

    parser, terms = Parser(Lexicon(locale)), []
    for word, meaning, place in base.glossary:
        compiled = compile_pattern(Pattern(word, place))
        for number, name in _GROUP.findall(meaning):
            group = number or name
            if not (int(group) <= compiled.groups if group.isdigit() else group in compiled.groupindex):
                raise InputError(f"{place}: the meaning uses group {group}, which {word} does not have")
        if reason := _fault(parser.parse(fold(_GROUP.sub("1", meaning)))):
            raise InputError(f"{place}: the meaning of {word}, {meaning}, is no time expression: {reason}")
        terms.append(Term(compiled, meaning))
    return terms


def _fault(expression: Expression) -> str | None:
    if isinstance(expression, Between):
        return _fault(expression.first) or _fault(expression.last)
    if isinstance(expression, Ambiguous):
        return None
    return meaning_of(expression, NO_ANCHOR).reason if isinstance(expression, Point | Unreadable) else None
