"""How a rule file writes the characters around a match."""

# Contexts stand between spaces in the file. Folding leaves no full-width form, so those serve as escapes.
_HIDDEN, _SHOWN = " \n\0", "＿／－"
_HIDE, _SHOW = str.maketrans(_SHOWN, _HIDDEN), str.maketrans(_HIDDEN, _SHOWN)
NO_CONTEXT = "＊"


def show_context(characters: str) -> str:
    return characters.translate(_SHOW) or NO_CONTEXT


def read_context(shown: str) -> str:
    return unescape(shown).removeprefix(NO_CONTEXT)


def unescape(shown: str) -> str:
    return shown.translate(_HIDE)
