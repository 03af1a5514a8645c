"""Writes corpora/default/generated/numeric-formats.xml: numeric formats in short frames, from a fixed seed.

Written sentences show what stands around an expression. These show every way to spell one.
"""

import random
import re
from pathlib import Path
from xml.sax.saxutils import escape

LINES_PER_FORM = 28
OUTPUT = Path(__file__).parents[1] / "corpora" / "default" / "generated" / "numeric-formats.xml"

# {a|b} is a choice and {NAME} a slot. Square brackets mark the expression.
SLOTS = {
    "YEAR": "{Y}年|{Y}年|{Y}年|{HY}年|{YY}年|今年|去年|明年|前年|后年|同年",
    "MONTH": "{M}月|{M}月|{HM}月|{HM}月|{M}月份|{HM}月份",
    "DAY": "{D}日|{D}号|{HD}日|{HD}号",
    "DATE": "{YEAR}{M}月{D}日|{M}月{D}{日|号}|{HM}月{HD}{日|号}|{下个月|上个月|本月|下月|上月|这个月}{|的}{DAY}",
    "NEAR_DAY": "今天|明天|后天|昨天|前天|大后天|大前天|今日|本日|{|下|上|本|这|下下|上上|下个|上个}{周|星期|礼拜}{W}",
    "PART": "早上|上午|中午|下午|晚上|凌晨|傍晚|夜里|清晨|半夜|早晨|晚",
    "CLOCK": (
        "{H}点|{HH}点|{HH}点{半|钟|整|一刻|三刻|多|多钟}|{H}点{半|钟|整|左右}|{H}{点|时}{MI}分|{HH}点{HMI}{分|}|{H}点{MI}"
        "|{H24}:{MI}|{H24}时{|许|左右|整|1刻|3刻}|{H24}时{MI}分{MI}秒|{HH}点零{H9}{分|}|差{五分|十分|一刻}{HH}点"
    ),
    "AMOUNT": "{N}|{N}|{HN}|{HN}|两|几|数|十几|几十|好几|两三|三四|{TENS}{多|余}|{HTENS}{多|余|来}",
    "LENGTH": (
        "{AMOUNT}{天|年|周|分钟|秒|秒钟|小时|天|年|个月|个小时|个星期|个礼拜|个工作日|个世纪|个季度|个钟头}"
        "|{H9}个{多|半}{月|小时|钟头}|半{年|个月|天|小时|个小时|分钟|个世纪}|{H9}{年|天}{半|多}|{N}.5{小时|年|天|秒|个月|分钟}"
        "|{N}小时{MI}分{|钟}|{H9}年{零|}{H9}个月|{N} {分钟|小时|天|秒|年|个月|周}"
    ),
    "STAMP": "{Y}-{MM}-{DD}|{Y}/{MM}/{DD}|{Y}/{M}/{D}|{Y}.{M}.{D}|{Y}.{MM}.{DD}|{Y}-{M}-{D}|{Y}{MM}{DD}",
    "TO": "至|到|至|到|-|~|—|－",
    "W": "一|二|三|四|五|六|日",
    "H9": "一|二|三|四|五|六|七|八|九",
    "TENS": "10|20|30|40|50|100|200",
    "HTENS": "十|二十|三十|四十|五十|一百|三百",
}
POINTS = [
    "[{STAMP}]",
    "[{STAMP}{ | |T}{H24}:{MI}{|:{MI}}]",
    "[{Y}-{MM}-{DD}{HH24}:{MI}]",
    "[{Y}.{MM}-{DD}]",
    "[{Y}{-|.|/}{MM}]",
    "[{MM}/{DD}/{Y}]",
    "[{{M}/{D}/{YY}|{YY}/{MM}/{DD}}]",
    "[{Y}{MM}{DD}]",
    "[{{H9}|零|九|八}{H9}年{|{MONTH}}]",
    "[{|{YEAR}}{上|下|前|后}半{年|周|月|个月}]",
    "[{|农历}{初{H9}|廿{H9}}]",
    "[{五一|十一|六一|七一|八一|三八|双十一|双十二}]",
    "[{Y} 年 {M} 月{| {D} 日}]",
    "[{YEAR}{MONTH}]",
    "[{MONTH}]",
    "[{HM}月]",
    "[{DAY}]",
    "[{DATE}]",
    "[{DATE}]{前|之前|以前|后|之后|以后|起|以来}",
    "[{Y}年]{前|之前|以前|后|之后|以后|起|以来}",
    "[{|{YEAR}}{{M}月{D}|{HM}月{D}|{HM}月{HD}}]",
    "[{YEAR}{|的}{MONTH}{初|底|末|中|上旬|中旬|下旬}]",
    "[{YEAR}{|的}{第{一|二|三|四|1|2|3|4}季度|{一|二|三|四}季度|Q{1|2|3|4}|上半年|下半年|后半年|春|秋|夏天|冬季}]",
    "[{YEAR}{|的}{前|头|最后}{两|三|五|2|3| 3 }{个月|个季度|周|天}]",
    "[{{MONTH}|上月|这个月|下个月}{|的}{前|最后}{两|三|五|4}天]",
    "[{YEAR}{|的}第{{N}|{H9}}{个月|周|天}]",
    "[{|{YEAR}}{MONTH}{|的}{第{一|二|三|四}|最后一}个{周|星期|礼拜}{W}]",
    "[{|{YEAR}}{农历|阴历|}{正月|腊月|{HM}月|闰{H9}月}{初{H9}|初十|廿{H9}}]",
    "[{|{YEAR}}{农历|}{正月|腊月}{{HD}|{D}|}]",
    "[{YEAR}{|的}{春节|中秋节|元旦|国庆节|端午|双十一|五一|除夕|冬至|清明}{||的前一天|前一天|当天|{PART}}]",
    "[{{N}|{HN}}{年前|年后}的{今天|{M}月{D}日|夏天}]",
    "[{DATE}{PART}{CLOCK}]",
    "[{DATE}{CLOCK}]",
    "[{DATE}{H24}:{MI}{时|分|}]",
    "[{NEAR_DAY}{|的}{PART}{CLOCK}]",
    "[{NEAR_DAY}{CLOCK}]",
    "[{NEAR_DAY}{PART}]",
    "[{PART}{CLOCK}]",
    "[{|{PART}}{CLOCK}]{前|之前|以前|后|之后|以后}",
    "[{CLOCK}]",
    "[{H}{|:{MI}}{| }{am|pm|AM|PM}]",
    "[{北京时间|当地时间|美东时间|东京时间}{{DATE}|{DAY}|}{|{PART}}{CLOCK}]",
    "[{STAMP} {H24}:{MI} {UTC|GMT}{+8|+9|-5|}]",
    "[{晏昼|下昼|朝早|夜晚|听日}{HH}点{{H9}|{踏|搭}{H9}|{H9}个字|半}]",
    "[{|约|大约}{LENGTH}{前|后}]",
    "[{LENGTH}{前|后}]",
    "[{LENGTH}{前|后}]",
    "[{LENGTH}{以前|以后|之前|之后}]",
    "[{LENGTH}{以前|以后|之前|之后}]",
    "[{过去|最近|未来|近|今后|过去的|未来的|接下来的}{LENGTH}]",
    "[{上|本|{N}|{HN}}世纪{{20|30|50|60|70|80|90|三十|六十|八十|九十}年代|}{||初|末|中期|后期}]",
    "[{每天|每晚|每周{W}|每个工作日|每月{DAY}|每年{|的}{M}月{D}日}{|{PART}{CLOCK}}]",
    "[每{隔|}{LENGTH}]",
    "[{STAMP}]{至|到|~| - |-}[{STAMP}]",
    "[{Y}]{TO}[{Y}{年|年|}]",
    "[{|{YEAR}}{M}]{TO}[{M}月{|份}]",
    "[{DATE}]{TO}[{{M}月|}{D}日]",
    "[{|{NEAR_DAY}}{PART}{H}]{TO}[{H}点{|半}]",
    "[{H24}:{MI}]{TO}[{H24}:{MI}]",
    "[{DATE}{H24}:{MI}{时|}]{TO}[{{DATE}|}{H24}:{MI}{时|}]",
    "[{{NEAR_DAY}|{DATE}|{MONTH}|{YEAR}}]{和|与|或|、|跟|还是|或者|同|及}[{{NEAR_DAY}|{DATE}|{MONTH}}]",
    "[{{PART}|}{CLOCK}]{和|或|、| |，}[{{PART}{CLOCK}|{DATE}|{NEAR_DAY}}]",
    "[{|下|这|每}{周|星期}{W}{HH}点{|半}]",
    "[{|下|这|每}{周|星期}{W}{十|十一|十二}点]",
]
LENGTHS = [
    "[{LENGTH}]",
    "[{LENGTH}]",
    "[{约|大约|近|将近}{LENGTH}]",
    "[{LENGTH}左右]",
    "[{|约|大约}{N}]{TO}[{N}{天|分钟|小时|个月|年|周|个工作日}]",
    "[{H9}]{至|到}[{H9}{天|分钟|个小时|个月|年|周}]",
]
ALONE = [
    "[{Y}]",
    "{|日期：|截止到|约在|改到}[{M}/{D}]",
    "[{{Y}年|{DATE}}]{起|}[至今]",
    "{是|有|约了|订了}{一个|个|}[{HH}点]的{事|会|号|约|车}",
    "[{立春|惊蛰|春分|清明|谷雨|立夏|小满|芒种|夏至|小暑|大暑|立秋|处暑|白露|秋分|寒露|霜降|立冬|冬至|小寒|大寒}]",
    "[{|明天|下午}{H}点]{H9}{车间|楼|号门|组|班|中队}{开会|集合|停电|检修}",
    "[{阳历|农历|公历}新年]",
]
LOOK_ALIKES = [
    "{版本|升级到|固件v|系统}{H}.{M}.{D}{|版|之后闪退}",
    "{比分|以|总比分|战成|比例为}{{H}:{H}|{N}:{N}|1:{TENS}}{|获胜|领先|，}",
    "{单号|编号|电话|账号|邮编}{|：|是}{{N}{MI}{MI}{MI}{MI}{MI}|{H}{MI}{MI}{MI}{MI}|0{MI}-{H}{MI}{MI}{MI}}",
    "{花了|售价|共有|海拔|才}{Y}{元|块|人|米|件|就买到了|多}",
    "{有|需要|约|长|每组}{{N}{TO}{N}|{H9}{至|到}{H9}}{个人|米|公斤|次|片|厘米|元|倍|根|岁|名}",
    "{下降|可达|将有|维持在|加入|相距|宜取}{N}{TO}{N}{℃|级|%|mg|mm|毫升|克|次|度|万元|层}",
]
POINT_FRAMES = [
    *["@"] * 5,
    *[
        "时间：@",
        "日期：@",
        "定在@",
        "改到@吧",
        "@出发",
        "@我们再联系",
        "他是@走的",
        "@有人来过",
        "记录于@。",
        "活动@举行，",
        "，@正式生效。",
        "@，项目启动。",
    ],
    *[
        "帮我查@的记录",
        "安排在@进行",
        "那是@的事",
        "已于@提交",
        "@见",
        "据说@下的单",
        "货@发出",
        "我@订的房",
        "计划@完成",
        "（@）",
        "@交货",
        "从@开始",
    ],
]
LENGTH_FRAMES = [
    *["@"] * 2,
    *[
        "用了@",
        "需要@。",
        "持续@，",
        "等了@才到",
        "@内有效",
        "时长@",
        "还剩@",
        "为期@的培训",
        "走过去得@",
        "花@就够了",
        "@的时间",
    ],
]

_DIGITS = "〇一二三四五六七八九"


def chinese(number: int) -> str:
    tens, units = divmod(number, 10)
    return (_DIGITS[tens] if tens > 1 else "") + "十" * (tens > 0) + (_DIGITS[units] if units else "")


def fill(form: str, rng: random.Random) -> str:
    def pick(low: int, high: int) -> int:
        return low + int(rng.random() * (high - low + 1))  # only `random` is promised never to change

    def choose(match: re.Match[str]) -> str:
        numbers = {"Y": (1900, 2035), "M": (1, 12), "D": (1, 28), "H": (1, 12), "H24": (0, 23), "N": (1, 45)}
        padded = {"YY": (-8, 9), "MM": (1, 12), "DD": (1, 28), "MI": (0, 59), "HH24": (0, 23)}
        spelled = {"HM": (1, 12), "HD": (1, 28), "HH": (2, 12), "HMI": (10, 59), "HN": (1, 30)}
        name = match[1]
        if name in numbers:
            return str(pick(*numbers[name]))
        if name in padded:
            return f"{pick(*padded[name]) % 100:02}"
        if name in spelled:
            return chinese(pick(*spelled[name]))
        if name == "HY":
            return "".join(_DIGITS[int(digit)] for digit in str(pick(1900, 2035)))
        options = [fill(option, rng) for option in _options(SLOTS.get(name, name))]
        return options[pick(0, len(options) - 1)]

    while "{" in form:
        form = re.sub(r"\{([^{}]*)\}", choose, form)
    return form


def _options(choice: str) -> list[str]:
    """The parts between the bars that stand outside braces."""
    options, depth = [""], 0
    for character in choice:
        depth += (character == "{") - (character == "}")
        if character == "|" and not depth:
            options.append("")
        else:
            options[-1] += character
    return options


def generate() -> str:
    rng = random.Random(0)
    lines = [
        fill(frames[int(rng.random() * len(frames))].replace("@", form), rng)
        for forms, frames in ((POINTS, POINT_FRAMES), (LENGTHS, LENGTH_FRAMES), (ALONE + LOOK_ALIKES, ["@"]))
        for form in forms
        for _ in range(LINES_PER_FORM)
    ]
    text = escape("\n".join(dict.fromkeys(lines))).replace("[", "<TIMEX2>").replace("]", "</TIMEX2>")
    return f"<DOC>\n<DOCID>numeric-formats</DOCID>\n<TEXT>\n{text}\n</TEXT>\n</DOC>\n"


if __name__ == "__main__":
    OUTPUT.write_text(generate(), encoding="utf-8")
