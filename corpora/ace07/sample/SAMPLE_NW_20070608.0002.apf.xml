<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE source_file SYSTEM "apf.v5.1.1.dtd">
<!-- Not ACE data: a model-written and model-labelled sample in ACE's form. -->
<source_file URI="SAMPLE_NW_20070608.0002.sgm" SOURCE="newswire" TYPE="text" ENCODING="UTF-8">
<document DOCID="SAMPLE_NW_20070608.0002">
  <timex2 ID="SAMPLE_NW_20070608.0002-T1" VAL="2007-06-08">
    <timex2_mention ID="SAMPLE_NW_20070608.0002-T1-1">
      <extent><charseq START="65" END="68">6月8日</charseq></extent>
    </timex2_mention>
  </timex2>
  <timex2 ID="SAMPLE_NW_20070608.0002-T2" VAL="2007-Q1">
    <timex2_mention ID="SAMPLE_NW_20070608.0002-T2-1">
      <extent><charseq START="72" END="77">今年第一季度</charseq></extent>
    </timex2_mention>
  </timex2>
  <timex2 ID="SAMPLE_NW_20070608.0002-T3" VAL="2006-Q1">
    <timex2_mention ID="SAMPLE_NW_20070608.0002-T3-1">
      <extent><charseq START="84" END="87">去年同期</charseq></extent>
    </timex2_mention>
  </timex2>
  <timex2 ID="SAMPLE_NW_20070608.0002-T4" VAL="198">
    <timex2_mention ID="SAMPLE_NW_20070608.0002-T4-1">
      <extent><charseq START="101" END="107">上世纪80年代</charseq></extent>
    </timex2_mention>
  </timex2>
  <timex2 ID="SAMPLE_NW_20070608.0002-T5" VAL="P5Y" ANCHOR_VAL="2007" ANCHOR_DIR="ENDING">
    <timex2_mention ID="SAMPLE_NW_20070608.0002-T5-1">
      <extent><charseq START="109" END="112">过去五年</charseq></extent>
    </timex2_mention>
  </timex2>
  <timex2 ID="SAMPLE_NW_20070608.0002-T6" VAL="2007-06-07">
    <timex2_mention ID="SAMPLE_NW_20070608.0002-T6-1">
      <extent><charseq START="145" END="146">昨天</charseq></extent>
    </timex2_mention>
  </timex2>
  <timex2 ID="SAMPLE_NW_20070608.0002-T7" VAL="P3Y">
    <timex2_mention ID="SAMPLE_NW_20070608.0002-T7-1">
      <extent><charseq START="152" END="153">三年</charseq></extent>
    </timex2_mention>
  </timex2>
  <timex2 ID="SAMPLE_NW_20070608.0002-T8" VAL="2007-07-01">
    <timex2_mention ID="SAMPLE_NW_20070608.0002-T8-1">
      <extent><charseq START="161" END="164">7月1日</charseq></extent>
    </timex2_mention>
  </timex2>
  <timex2 ID="SAMPLE_NW_20070608.0002-T9" VAL="XXXX-WXX-5" SET="YES">
    <timex2_mention ID="SAMPLE_NW_20070608.0002-T9-1">
      <extent><charseq START="168" END="170">每周五</charseq></extent>
    </timex2_mention>
  </timex2>
  <timex2 ID="SAMPLE_NW_20070608.0002-T10" VAL="PRESENT_REF">
    <timex2_mention ID="SAMPLE_NW_20070608.0002-T10-1">
      <extent><charseq START="175" END="176">目前</charseq></extent>
    </timex2_mention>
  </timex2>
  <timex2 ID="SAMPLE_NW_20070608.0002-T11" VAL="2008" MOD="END">
    <timex2_mention ID="SAMPLE_NW_20070608.0002-T11-1">
      <extent><charseq START="188" END="190">明年底</charseq></extent>
    </timex2_mention>
  </timex2>
</document>
</source_file>
