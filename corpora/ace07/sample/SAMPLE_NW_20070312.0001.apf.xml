<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE source_file SYSTEM "apf.v5.1.1.dtd">
<!-- Not ACE data: a model-written and model-labelled sample in ACE's form. -->
<source_file URI="SAMPLE_NW_20070312.0001.sgm" SOURCE="newswire" TYPE="text" ENCODING="UTF-8">
<document DOCID="SAMPLE_NW_20070312.0001">
  <timex2 ID="SAMPLE_NW_20070312.0001-T1" VAL="2008">
    <timex2_mention ID="SAMPLE_NW_20070312.0001-T1-1">
      <extent><charseq START="52" END="53">明年</charseq></extent>
    </timex2_mention>
  </timex2>
  <timex2 ID="SAMPLE_NW_20070312.0001-T2" VAL="2007-03-12">
    <timex2_mention ID="SAMPLE_NW_20070312.0001-T2-1">
      <extent><charseq START="61" END="65">3月12日</charseq></extent>
    </timex2_mention>
  </timex2>
  <timex2 ID="SAMPLE_NW_20070312.0001-T3" VAL="2007-03-12TMO">
    <timex2_mention ID="SAMPLE_NW_20070312.0001-T3-1">
      <extent><charseq START="72" END="75">今天上午</charseq></extent>
    </timex2_mention>
  </timex2>
  <timex2 ID="SAMPLE_NW_20070312.0001-T4" VAL="2008-05">
    <timex2_mention ID="SAMPLE_NW_20070312.0001-T4-1">
      <extent><charseq START="85" END="91">2008年5月</charseq></extent>
    </timex2_mention>
  </timex2>
  <timex2 ID="SAMPLE_NW_20070312.0001-T5" VAL="2004-10-18">
    <timex2_mention ID="SAMPLE_NW_20070312.0001-T5-1">
      <extent><charseq START="99" END="109">2004年10月18日</charseq></extent>
    </timex2_mention>
  </timex2>
  <timex2 ID="SAMPLE_NW_20070312.0001-T6" VAL="2006-SU">
    <timex2_mention ID="SAMPLE_NW_20070312.0001-T6-1">
      <extent><charseq START="113" END="116">去年夏天</charseq></extent>
    </timex2_mention>
  </timex2>
  <timex2 ID="SAMPLE_NW_20070312.0001-T7" VAL="P2M">
    <timex2_mention ID="SAMPLE_NW_20070312.0001-T7-1">
      <extent><charseq START="123" END="125">两个月</charseq></extent>
    </timex2_mention>
  </timex2>
  <timex2 ID="SAMPLE_NW_20070312.0001-T8" VAL="PRESENT_REF">
    <timex2_mention ID="SAMPLE_NW_20070312.0001-T8-1">
      <extent><charseq START="135" END="136">目前</charseq></extent>
    </timex2_mention>
  </timex2>
  <timex2 ID="SAMPLE_NW_20070312.0001-T9" VAL="2007-03-19">
    <timex2_mention ID="SAMPLE_NW_20070312.0001-T9-1">
      <extent><charseq START="150" END="152">下周一</charseq></extent>
    </timex2_mention>
  </timex2>
  <timex2 ID="SAMPLE_NW_20070312.0001-T10" VAL="PT20M">
    <timex2_mention ID="SAMPLE_NW_20070312.0001-T10-1">
      <extent><charseq START="173" END="176">20分钟</charseq></extent>
    </timex2_mention>
  </timex2>
  <timex2 ID="SAMPLE_NW_20070312.0001-T11" VAL="P1D" SET="YES">
    <timex2_mention ID="SAMPLE_NW_20070312.0001-T11-1">
      <extent><charseq START="178" END="179">每天</charseq></extent>
    </timex2_mention>
  </timex2>
</document>
</source_file>
