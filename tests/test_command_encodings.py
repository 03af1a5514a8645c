"""How `timex tag` turns bytes into text."""

import pytest
from tagging_files import records, texts, values

SIMPLIFIED = "明天下午三点开会，请大家准时到。\n"
TRADITIONAL = "明天下午三點開會，請大家準時到。\n"
CANTONESE = "明天嘅會議改咗時間，請大家準時到。\n"


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        *((SIMPLIFIED, name) for name in ("utf-8", "utf-8-sig", "utf-16", "gb18030")),
        *(("明天\n", name) for name in ("utf-8", "utf-16", "gb18030", "big5")),
        (TRADITIONAL, "big5"),
        (TRADITIONAL, "gb18030"),
        (CANTONESE, "big5hkscs"),
    ],
)
def test_encodings_need_no_flag(tag_file, text, encoding):
    assert [record["text"] for record in records(tag_file("a.txt", text.encode(encoding)))] == [text.strip()]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "gb18030", "big5"])
def test_a_character_or_line_end_cut_by_a_read_stays_whole(tag_file, encoding):
    line = "請大家準時到，不要忘記帶資料。" * 40 + "a"
    found = records(tag_file("a.txt", (f"{line}\r\n" * 500).encode(encoding)))
    assert [(record["line"], record["text"]) for record in found] == [(n, line) for n in range(1, 501)]


def test_the_encoding_can_be_named(tag_file):
    assert values(tag_file("a.txt", "明天".encode("utf-16-le"), "--encoding", "utf-16-le")) == [["2024-05-16"]]


@pytest.mark.parametrize("name", ["klingon", "base64"])
def test_an_unknown_encoding_is_refused(tag_file, name):
    assert f"no text encoding called {name}" in tag_file("a.txt", "明天", "--encoding", name).stderr


@pytest.mark.parametrize("good_lines", [2, 3000])
def test_bad_bytes_are_an_error_with_their_line(tag_file, good_lines):
    result = tag_file("a.txt", ("请大家准时到。" * 10 + "\n").encode() * good_lines + b"\xff\n")
    assert result.exit_code == 1
    assert f"a.txt, line {good_lines + 1}: the bytes ff are not utf-8" in result.stderr


def test_a_file_cut_inside_a_character_is_an_error(tag_file):
    assert "line 2: the bytes" in tag_file("a.txt", (SIMPLIFIED + "明天").encode()[:-1]).stderr


@pytest.mark.parametrize("encoding", ["utf-16-le", "utf-16-be"])
@pytest.mark.parametrize("text", ["明天", "明天\n", SIMPLIFIED, TRADITIONAL * 20, "due 2024-05-15\n"])
def test_utf16_needs_no_byte_order_mark(tag_file, text, encoding):
    assert texts(tag_file("a.txt", text.encode(encoding))) == text.splitlines()


@pytest.mark.parametrize("options", [(), ("--encoding", "big5")])
def test_windows_big5_keeps_its_symbols_and_so_its_ranges(tag_file, options):
    text = "會議在5月20日～22日舉行，費用是€30或￥200‧"
    [record] = records(tag_file("a.txt", text.encode("cp950"), *options))
    assert (record["text"], record["spans"][0]["range"]["end"]) == (text, "2024-05-23T00:00:00")


def test_windows_gbk_keeps_its_euro_sign(tag_file):
    assert texts(tag_file("a.txt", "明天的费用是".encode("gbk") + b"\x8030")) == ["明天的费用是€30"]


@pytest.mark.parametrize("ascii_lines", [2000, 40_000])
@pytest.mark.parametrize(("text", "encoding"), [("明天开会", "gbk"), ("明天開會", "big5"), ("明天开会", "utf-8")])
def test_chinese_may_come_after_any_amount_of_ascii(tag_file, ascii_lines, text, encoding):
    assert texts(tag_file("a.txt", ("all is well\n" * ascii_lines + text).encode(encoding)))[-1] == text


@pytest.mark.parametrize(
    "content",
    [
        "Rendez-vous à Noël, déjà réservé".encode("cp1252"),
        "明日の午後三時に会議があります。よろしくお願いします。".encode("shift_jis"),
        "明日の午後三時に会議があります。よろしくお願いします。".encode("euc_jp"),
        "내일 오후 세 시에 회의가 있습니다. 모두 시간에 맞춰 참석해 주시기 바랍니다.".encode("cp949"),
        b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR" + bytes(range(256)),
    ],
    ids=["French", "Shift JIS", "EUC-JP", "Korean", "picture"],
)
def test_garbled_text_is_never_a_result(tag_file, content):
    result = tag_file("a.txt", content)
    assert (result.exit_code, result.stdout, "--encoding" in result.stderr) == (1, "", True)


@pytest.mark.parametrize("text", ["明天\0开会", "a\0b 😀 ñ", "\x1b[31mдень\x07"])
def test_utf8_may_hold_anything(tag_file, text):
    assert texts(tag_file("a.txt", text)) == [text]
