"""Hard wraps, lists, tables and batches: what a line break or a tab joins, and what it parts."""

import pytest
from bracketed import marked_by, plain

import timex

TAGGER = timex.Tagger()
PARAGRAPH = (
    "经审理查明，双方于[2017年6月5日]签订合同，约定[三个月]内交货，这一点十分重要。被告直到[2018年1月12日下午3点]"
    "才通知原告提货，[次日上午]又称仓库失火，原告[每周一]都去催问，等了[两年半]仍无结果。"
)


def wrapped(marked, width, newline):
    lines, count = [""], 0
    for character in marked:
        if count == width and character != "]":
            lines.append("")
            count = 0
        lines[-1] += character
        count += character not in "[]"
    return newline.join(lines)


@pytest.mark.parametrize("newline", ["\n", "\r\n", " \n  "])
@pytest.mark.parametrize("width", range(12, 60))
def test_a_wrapped_paragraph_has_the_spans_of_a_whole_one(width, newline):
    marked = wrapped(PARAGRAPH, width, newline)
    assert marked_by(TAGGER, plain(marked)) == marked


@pytest.mark.parametrize("marked", ["[2017\n年6月5日]", "我们[明\r\n天]见", "等了[三个\n月]才到"])
def test_a_break_inside_a_primitive_is_a_wrap_even_on_a_short_line(marked):
    assert marked_by(TAGGER, plain(marked)) == marked


@pytest.mark.parametrize(
    "marked",
    [
        "[2024-05-15]\n[2024-05-20]",
        "[2023年]\n[5月]\n[6日]",
        "[2024-05-15]\n[周三]\n[下午3点]",
        "数量 3\n天津 5",
        "数量：12\n日期：[5月6日]",
        "1. 完成评审，截止[2024-05-15]\n2. 完成联调，截止[2024-05-20]",
        "[2019年]，公司成立，迁址于[5月]\n[2020年]，公司上市，更名于[6月]",
        "[09:15:02] 连接失败，重试次数 3\n[09:15:07] 连接失败，重试次数 4",
        "1\t[2024/5/15]\t[10:30]",
        "需求分析\t[2021年4月]\t[9日]\n[下午]\t联调",
        "| 评审，初稿，复核 | [5月6日] |\n| [下午] | 联调，测试，上线 |",
        "各部门请注意，下面的安排定在[明天]\n\n[下午三点]开会。",
    ],
)
def test_lines_of_a_list_and_cells_of_a_table_stay_apart(marked):
    assert marked_by(TAGGER, plain(marked)) == marked


def test_texts_of_a_batch_stay_apart():
    texts = ["经审理查明，双方是在[2017年]\n", "[6月5日]签订了合同。", "我们明", "天见", ""]
    found = TAGGER.spans_many(map(plain, texts))
    assert list(found) == [[(10, 15)], [(0, 4)], [], [], []]
