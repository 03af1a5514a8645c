<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE source_file SYSTEM "apf.v5.1.1.dtd">
<!-- Not ACE data: a model-written and model-labelled sample in ACE's form. -->
<source_file URI="SAMPLE_WL_20071008.0004.sgm" SOURCE="weblog" TYPE="text" ENCODING="UTF-8">
<document DOCID="SAMPLE_WL_20071008.0004">
  <timex2 ID="SAMPLE_WL_20071008.0004-T1" VAL="2007-10-01">
    <timex2_mention ID="SAMPLE_WL_20071008.0004-T1-1">
      <extent><charseq START="70" END="72">国庆节</charseq></extent>
    </timex2_mention>
  </timex2>
  <timex2 ID="SAMPLE_WL_20071008.0004-T2" VAL="P5D">
    <timex2_mention ID="SAMPLE_WL_20071008.0004-T2-1">
      <extent><charseq START="82" END="83">五天</charseq></extent>
    </timex2_mention>
  </timex2>
  <timex2 ID="SAMPLE_WL_20071008.0004-T3" VAL="2005-02-09">
    <timex2_mention ID="SAMPLE_WL_20071008.0004-T3-1">
      <extent><charseq START="92" END="98">2005年春节</charseq></extent>
    </timex2_mention>
  </timex2>
  <timex2 ID="SAMPLE_WL_20071008.0004-T4" VAL="XXXX-XX-XXTMO" SET="YES">
    <timex2_mention ID="SAMPLE_WL_20071008.0004-T4-1">
      <extent><charseq START="108" END="111">每天早上</charseq></extent>
    </timex2_mention>
  </timex2>
  <timex2 ID="SAMPLE_WL_20071008.0004-T5" VAL="PT30M">
    <timex2_mention ID="SAMPLE_WL_20071008.0004-T5-1">
      <extent><charseq START="117" END="120">半个小时</charseq></extent>
    </timex2_mention>
  </timex2>
  <timex2 ID="SAMPLE_WL_20071008.0004-T6" VAL="2007-10-07TAF">
    <timex2_mention ID="SAMPLE_WL_20071008.0004-T6-1">
      <extent><charseq START="129" END="132">昨天下午</charseq></extent>
    </timex2_mention>
  </timex2>
  <timex2 ID="SAMPLE_WL_20071008.0004-T7" VAL="2007-10-08">
    <timex2_mention ID="SAMPLE_WL_20071008.0004-T7-1">
      <extent><charseq START="144" END="145">今天</charseq></extent>
    </timex2_mention>
  </timex2>
  <timex2 ID="SAMPLE_WL_20071008.0004-T8" VAL="2008-05">
    <timex2_mention ID="SAMPLE_WL_20071008.0004-T8-1">
      <extent><charseq START="155" END="158">明年5月</charseq></extent>
    </timex2_mention>
  </timex2>
</document>
</source_file>
