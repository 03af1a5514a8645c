<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE source_file SYSTEM "apf.v5.1.1.dtd">
<!-- Not ACE data: a model-written and model-labelled sample in ACE's form. -->
<source_file URI="SAMPLE_BN_20070921.0003.sgm" SOURCE="broadcast news" TYPE="text" ENCODING="UTF-8">
<document DOCID="SAMPLE_BN_20070921.0003">
  <timex2 ID="SAMPLE_BN_20070921.0003-T1" VAL="2007-09-21">
    <timex2_mention ID="SAMPLE_BN_20070921.0003-T1-1">
      <extent><charseq START="63" END="64">今天</charseq></extent>
    </timex2_mention>
  </timex2>
  <timex2 ID="SAMPLE_BN_20070921.0003-T2" VAL="2007-09-21">
    <timex2_mention ID="SAMPLE_BN_20070921.0003-T2-1">
      <extent><charseq START="66" END="73">9月21号星期五</charseq></extent>
    </timex2_mention>
  </timex2>
  <timex2 ID="SAMPLE_BN_20070921.0003-T3" VAL="2007-09-21T03:20">
    <timex2_mention ID="SAMPLE_BN_20070921.0003-T3-1">
      <extent><charseq START="75" END="83">今天凌晨3点20分</charseq></extent>
    </timex2_mention>
  </timex2>
  <timex2 ID="SAMPLE_BN_20070921.0003-T4" VAL="PT2H">
    <timex2_mention ID="SAMPLE_BN_20070921.0003-T4-1">
      <extent><charseq START="100" END="103">两个小时</charseq></extent>
    </timex2_mention>
  </timex2>
  <timex2 ID="SAMPLE_BN_20070921.0003-T5" VAL="PRESENT_REF">
    <timex2_mention ID="SAMPLE_BN_20070921.0003-T5-1">
      <extent><charseq START="123" END="124">现在</charseq></extent>
    </timex2_mention>
  </timex2>
  <timex2 ID="SAMPLE_BN_20070921.0003-T6" VAL="2007-09-20T23:00">
    <timex2_mention ID="SAMPLE_BN_20070921.0003-T6-1">
      <extent><charseq START="136" END="142">昨天晚上11点</charseq></extent>
    </timex2_mention>
  </timex2>
  <timex2 ID="SAMPLE_BN_20070921.0003-T7" VAL="2004">
    <timex2_mention ID="SAMPLE_BN_20070921.0003-T7-1">
      <extent><charseq START="161" END="163">三年前</charseq></extent>
    </timex2_mention>
  </timex2>
  <timex2 ID="SAMPLE_BN_20070921.0003-T8" VAL="2007-09-22TMI">
    <timex2_mention ID="SAMPLE_BN_20070921.0003-T8-1">
      <extent><charseq START="179" END="182">明天中午</charseq></extent>
    </timex2_mention>
  </timex2>
</document>
</source_file>
