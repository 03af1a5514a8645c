<DOCS>
<DOC><DOCID>medical-records-1</DOCID><DATE_TIME>2021-03-19</DATE_TIME>
<TEXT>出院记录
科别：普外二科　床号：26　住院号：00873152
姓名：孙某　性别：男　年龄：58岁
入院日期：<TIMEX2 VAL="2021-03-10">2021-03-10</TIMEX2>　出院日期：<TIMEX2 VAL="2021-03-19">2021-03-19</TIMEX2>　共住院<TIMEX2 VAL="P9D">9天</TIMEX2>
入院情况：因“反复右上腹痛<TIMEX2 VAL="P2Y">2年</TIMEX2>，加重<TIMEX2 VAL="P1D">1天</TIMEX2>”入院。疼痛多于进食油腻后或<TIMEX2 VAL="XXXX-XX-XXTNI">夜间</TIMEX2>发作，每次持续<TIMEX2 VAL="PT30M">约半小时</TIMEX2>。<TIMEX2 VAL="2009">2009年</TIMEX2>行阑尾切除术，<TIMEX2 VAL="2020-06">去年6月</TIMEX2>体检发现胆囊结石，未治疗。查体：T 38.2℃，P 96次/分，BP 142/88mmHg，墨菲征阳性。白细胞13.6×10^9/L。
诊疗经过：入院后予禁食、抗感染治疗，<TIMEX2 VAL="2021-03-12">3月12日</TIMEX2>磁共振示胆囊大小9.8cm×4.1cm，胆总管未见结石。排除禁忌后，于<TIMEX2 VAL="2021-03-15TMO">15日上午</TIMEX2>在全麻下行腹腔镜胆囊切除术，历时<TIMEX2 VAL="PT75M">75分钟</TIMEX2>，出血约30ml。<TIMEX2 VAL="2021-03-15TNI">当晚</TIMEX2>低热，<TIMEX2 VAL="2021-03-16">次日</TIMEX2>排气，<TIMEX2 VAL="2021-03-18">18日</TIMEX2>拔除引流管。<TIMEX2 VAL="2021-03-19">今日</TIMEX2>查切口无红肿，准予出院。
出院医嘱：1.低脂饮食，<TIMEX2 VAL="P1M">1个月</TIMEX2>内避免重体力劳动。2.<TIMEX2 VAL="2021-03-23">3月23日</TIMEX2>门诊换药。3.继续服用氨氯地平5mg，<TIMEX2 VAL="P1D">每日</TIMEX2>1次。4.<TIMEX2 VAL="2021-W13">两周后</TIMEX2>复查肝功能，主刀医师门诊时间为<TIMEX2 VAL="XXXX-WXX-4TMO">每周四上午</TIMEX2>。
医师签名：何志远</TEXT></DOC>
<DOC><DOCID>medical-records-2</DOCID>
<TEXT>病程记录
姓名：王某某　呼吸内科　12床　病案号：1906471
<TIMEX2 VAL="2019-12-30T16:40">2019-12-30 16:40</TIMEX2>　首次病程记录
患者女，76岁，<TIMEX2 VAL="2019-12-25">5天前</TIMEX2>受凉后咳嗽、咳黄痰，<TIMEX2 VAL="2019-12-29">昨日</TIMEX2>起气促，不能平卧。慢阻肺病史<TIMEX2 VAL="P12Y">12年</TIMEX2>，多在<TIMEX2 VAL="XXXX-WI">冬季</TIMEX2>加重，<TIMEX2 VAL="2019-02">今年2月</TIMEX2>曾在我科住院。双肺可闻及湿啰音，血氧饱和度86%。予吸氧2L/min、头孢他啶抗感染，<TIMEX2 VAL="2019-12-31TMO">明晨</TIMEX2>空腹抽血。
<TIMEX2 VAL="2019-12-31T09:10">2019-12-31 09:10</TIMEX2>　主治医师查房记录
患者<TIMEX2 VAL="2019-12-30TNI">昨夜</TIMEX2>睡眠差，<TIMEX2 VAL="2019-12-31T03:00">凌晨3时</TIMEX2>体温升至39.0℃，物理降温后回落。血气：pH 7.33，PaCO2 58mmHg。李主治医师指示加用无创通气，<TIMEX2 VAL="2019-12-31TAF">今天下午</TIMEX2>完善胸部CT。已向家属交代病情。
<TIMEX2 VAL="2020-01-03T08:50">2020-01-03 08:50</TIMEX2>　主任医师查房记录
患者已<TIMEX2 VAL="P2D">两天</TIMEX2>未发热，痰量减少，可下床如厕。<TIMEX2 VAL="2019-12-31">31日</TIMEX2>送检的痰培养<TIMEX2 VAL="2020-01-02">昨日</TIMEX2>回报为铜绿假单胞菌，对现用药物敏感。主任指示维持原方案，<TIMEX2 VAL="2020-01-05">后天</TIMEX2>复查血常规，若无反复，可于<TIMEX2 VAL="2020-01-07">下周二</TIMEX2>出院。
复查结果：C反应蛋白由126mg/L降至38mg/L，血钾3.6mmol/L，肝肾功能正常。已指导患者正确使用吸入装置，练习缩唇呼吸。
记录者：住院医师 冯悦</TEXT></DOC>
<DOC><DOCID>medical-records-3</DOCID><DATE_TIME>2022-07-08</DATE_TIME>
<TEXT>急诊抢救记录
就诊号：E2207080019　分诊级别：Ⅰ级　来院方式：120
患者男，63岁。家属诉其<TIMEX2 VAL="2022-07-07T22:00">昨晚10点</TIMEX2>入睡时无异常，<TIMEX2 VAL="2022-07-08T04:30">今晨4点半</TIMEX2>因胸骨后压榨样疼痛惊醒，伴大汗，含服硝酸甘油2片不缓解。<TIMEX2 VAL="2022-W26">上周</TIMEX2>爬楼时曾有类似发作，休息<TIMEX2 VAL="PTXM">几分钟</TIMEX2>即好转，未就医。<TIMEX2 VAL="2015">2015年</TIMEX2>诊断2型糖尿病；吸烟<TIMEX2 VAL="P40Y">40年</TIMEX2>，<TIMEX2 VAL="P1D">每天</TIMEX2>约20支。
<TIMEX2 VAL="2022-07-08T05:26">05:26</TIMEX2>　入抢救室，神清，BP 92/60mmHg，HR 52次/分。
<TIMEX2 VAL="2022-07-08T05:30">05:30</TIMEX2>　心电图示Ⅱ、Ⅲ、aVF导联ST段抬高0.3mV，嚼服阿司匹林300mg、替格瑞洛180mg。
<TIMEX2 VAL="2022-07-08T05:41">05:41</TIMEX2>　突发意识丧失，监护示室颤，立即胸外按压，按压通气比30:2，200J除颤1次，<TIMEX2 VAL="2022-07-08T05:43">2分钟后</TIMEX2>恢复窦性心律。
<TIMEX2 VAL="2022-07-08T05:55">05:55</TIMEX2>　心内科会诊，建议急诊介入治疗，患者之子签字同意。
<TIMEX2 VAL="2022-07-08T06:08">06:08</TIMEX2>　由医护人员护送至2号导管室。
初步诊断：急性下壁心肌梗死；心室颤动；Killip Ⅰ级。
因抢救未能及时书写，本记录于<TIMEX2 VAL="2022-07-08T07:20">当日7时20分</TIMEX2>据实补记。
参加抢救人员：主治医师罗斌，护士田甜、吴敏。</TEXT></DOC>
<DOC><DOCID>medical-records-4</DOCID><DATE_TIME>2023-10-17</DATE_TIME>
<TEXT>轉診病歷摘要
病歷號碼：2841907　性別：女　出生日期：<TIMEX2 VAL="1967-04-02">民國56年4月2日</TIMEX2>
診斷：左側乳癌第二期（T2N1M0），術後追蹤
病史：病人於<TIMEX2 VAL="2020-11">109年11月</TIMEX2>自行摸到左乳硬塊，<TIMEX2 VAL="2020-12-08">12月8日</TIMEX2>切片證實為浸潤性乳管癌，腫瘤2.6公分，ER 90%、HER2陰性。<TIMEX2 VAL="2021-01">隔年1月</TIMEX2>接受部分乳房切除，淋巴結轉移2/14。<TIMEX2 VAL="2021-02">2月</TIMEX2>至<TIMEX2 VAL="2021-07">7月</TIMEX2>完成化療8次，<TIMEX2 VAL="P3W">每三週</TIMEX2>一次；<TIMEX2 VAL="2021-09">同年9月</TIMEX2>結束放射治療，之後規則服用抗荷爾蒙藥物，預計使用<TIMEX2 VAL="P5Y">五年</TIMEX2>。
近況：<TIMEX2 VAL="2023-08">今年8月</TIMEX2>起下背疼痛，<TIMEX2 VAL="XXXX-XX-XXTNI">夜間</TIMEX2>較明顯，<TIMEX2 VAL="XXXX-XX-XXTMO">早上</TIMEX2>起床活動後稍緩解，否認跌倒。體重較<TIMEX2 VAL="2022">去年</TIMEX2>減輕4公斤。<TIMEX2 VAL="2023-10-03">10月3日</TIMEX2>抽血CA15-3為68 U/mL，<TIMEX2 VAL="2023-10-12">上週四</TIMEX2>骨骼掃描顯示第3、4腰椎顯影增加。<TIMEX2 VAL="PRESENT_REF">目前</TIMEX2>下肢肌力正常，大小便功能無異狀。
其他病史：高血壓，以藥物控制；B型肝炎帶原。無已知藥物過敏。家族史：姊姊罹患卵巢癌，基因檢測未發現BRCA1/2突變。
轉診目的：疑似骨轉移，請貴院安排磁振造影及後續治療。已代為預約<TIMEX2 VAL="2023-10-25TMO">10月25日上午</TIMEX2>腫瘤科第18號，止痛藥開立<TIMEX2 VAL="P14D">14天</TIMEX2>份，影像光碟由病人自行攜帶。
診治醫師：黃柏翰
開單日期：<TIMEX2 VAL="2023-10-17">112年10月17日</TIMEX2></TEXT></DOC>
<DOC><DOCID>medical-records-5</DOCID>
<TEXT>儿科门诊病历
患儿：男，3岁4个月　体重：15kg　陪诊人：母亲　过敏史：青霉素
主诉：发热<TIMEX2 VAL="P3D">3天</TIMEX2>，皮疹<TIMEX2 VAL="PT12H">半天</TIMEX2>。
现病史：患儿<TIMEX2 VAL="XXXX-XX-XXTAF">前天下午</TIMEX2>从幼儿园回家后发热，最高39.4℃，口服布洛芬可退，<TIMEX2 VAL="PT6H">6小时左右</TIMEX2>复升。<TIMEX2 VAL="XXXX-XX-XX">昨天</TIMEX2>开始流涎、拒食，<TIMEX2 VAL="XXXX-XX-XXTMO">今早</TIMEX2>家长发现其手心、臀部有红色小疱。无抽搐，无肢体抖动，尿量略少。同班<TIMEX2 VAL="PAST_REF">近期</TIMEX2>有2名幼儿因类似症状请假。
既往史：足月顺产，8月龄时患幼儿急疹。<TIMEX2 VAL="XXXX-SP">每年春天</TIMEX2>有过敏性鼻炎发作。未接种EV71疫苗。
查体：T 38.1℃，R 26次/分，精神尚可。咽峡部见疱疹5～6枚，双肺呼吸音清，心率118次/分，颈软。
辅助检查：白细胞9.2×10^9/L，CRP 6mg/L。
诊断：手足口病（普通型）。
处理：1.居家隔离<TIMEX2 VAL="P2W">两周</TIMEX2>，餐具单独消毒。2.体温超过38.5℃时服退热药，<TIMEX2 VAL="PT24H">24小时</TIMEX2>内不超过4次。3.进温凉流食，少量多次饮水。4.<TIMEX2 VAL="XXXX-XX-XX">后天</TIMEX2>复诊；如出现嗜睡、呕吐、易惊，即使在<TIMEX2 VAL="XXXX-XX-XXTNI">半夜</TIMEX2>也应立即就医。本院儿科<TIMEX2 VAL="XXXX-XX-XXT17:30">17:30</TIMEX2>以后请到急诊楼1层挂号。</TEXT></DOC>
<DOC><DOCID>medical-records-6</DOCID><DATE_TIME>2018-11-21</DATE_TIME>
<TEXT>产科入院记录
姓名：赵某　年龄：32岁　住院号：563018　病史陈述者：本人
记录时间：<TIMEX2 VAL="2018-11-21T10:15">2018年11月21日10时15分</TIMEX2>
主诉：停经<TIMEX2 VAL="P38W">38周</TIMEX2>，阴道流液<TIMEX2 VAL="PT3H">3小时</TIMEX2>。
现病史：平素月经规律，周期<TIMEX2 VAL="P28D">28天</TIMEX2>，末次月经<TIMEX2 VAL="2018-02-28">2月28日</TIMEX2>，预产期<TIMEX2 VAL="2018-12-05">12月5日</TIMEX2>。<TIMEX2 VAL="2018-04">4月初</TIMEX2>自测尿妊娠试验阳性，早孕反应轻。<TIMEX2 VAL="2018-07">7月</TIMEX2>自觉胎动，活跃<TIMEX2 VAL="PRESENT_REF">至今</TIMEX2>。<TIMEX2 VAL="2018-08-22">8月22日</TIMEX2>糖耐量试验结果为4.9、10.6、8.8mmol/L，诊断妊娠期糖尿病，经饮食控制血糖满意。<TIMEX2 VAL="2018-11-16">上周五</TIMEX2>超声示双顶径9.2cm，羊水指数11.4cm。<TIMEX2 VAL="2018-11-21T07:00">今日7时许</TIMEX2>无诱因出现阴道流液，色清，无腹痛，遂来院。孕期体重增加12kg。
婚育史：26岁结婚，孕2产0。<TIMEX2 VAL="2015">2015年</TIMEX2>自然流产1次，<TIMEX2 VAL="2016">次年</TIMEX2>行宫腔镜息肉摘除术。
专科检查：宫高34cm，腹围99cm，胎心142次/分，头先露，宫口未开。
初步诊断：1.胎膜早破；2.妊娠期糖尿病。
诊疗计划：卧床，抬高臀部，<TIMEX2 VAL="PT2H">每2小时</TIMEX2>听胎心。若至<TIMEX2 VAL="2018-11-21T19:00">今晚7点</TIMEX2>仍未临产，予抗生素预防感染，<TIMEX2 VAL="2018-11-22TMO">明早</TIMEX2>静滴缩宫素引产。</TEXT></DOC>
<DOC><DOCID>medical-records-7</DOCID>
<TEXT>睡眠門診覆診紀錄
門診編號：SC-30952　應診日期：<TIMEX2 VAL="2024-05-06">2024年5月6日</TIMEX2>
病人45歲，任職會計。<TIMEX2 VAL="2022">兩年前</TIMEX2>轉工後開始失眠，<TIMEX2 VAL="2024-03">今年三月</TIMEX2>因核數工作繁忙而惡化。通常<TIMEX2 VAL="XXXX-XX-XXT23:00">晚上十一時</TIMEX2>上床，要<TIMEX2 VAL="PT1H">一個多小時</TIMEX2>才能入睡，<TIMEX2 VAL="XXXX-XX-XXT04:00">凌晨四時</TIMEX2>便醒；<TIMEX2 VAL="XXXX-XX-XXTDT">日間</TIMEX2>疲倦，靠3至4杯咖啡提神，<TIMEX2 VAL="XXXX-WXX-7">星期日</TIMEX2>往往睡到<TIMEX2 VAL="XXXX-XX-XXTMI">中午</TIMEX2>。太太指他鼻鼾聲大，偶有呼吸停頓。<TIMEX2 VAL="2024-04-30">上星期二</TIMEX2>駕車等候交通燈時一度睡着，幸未發生意外。
檢查：體重86公斤，BMI 29.4，血壓146/92。嗜睡量表15分（滿分24分）。<TIMEX2 VAL="2024-04-18">4月18日</TIMEX2>的睡眠測試錄得呼吸暫停指數32，最低血氧79%。
口咽檢查見扁桃腺2度肥大，下顎稍後縮，頸圍42厘米。甲狀腺功能正常，空腹血糖6.1。情緒問卷未達抑鬱水平，否認有自殺念頭。不吸煙，應酬時飲紅酒1至2杯。
評估：嚴重阻塞性睡眠窒息症，合併慢性失眠。已解釋病情及治療選擇，病人同意試用呼吸機。
計劃：
1. <TIMEX2 VAL="2024-05-10">本星期五</TIMEX2>到3樓配面罩，試機<TIMEX2 VAL="P4W">四星期</TIMEX2>；
2. 安眠藥由<TIMEX2 VAL="2024-05-06TNI">今晚</TIMEX2>起減至半粒，<TIMEX2 VAL="XXXX-XX-XXTAF">下午</TIMEX2>不再飲咖啡；
3. 症狀改善前不應駕駛，並轉介營養師；
4. <TIMEX2 VAL="2024-06-17">6月17日</TIMEX2>覆診，帶同睡眠日記及機內記憶卡。</TEXT></DOC>
<DOC><DOCID>medical-records-8</DOCID><DATE_TIME>2017-06-02</DATE_TIME>
<TEXT>护理交班记录　骨科三病区
日期：<TIMEX2 VAL="2017-06-02">6月2日</TIMEX2>　原有42人，出院3人，入院2人，手术4人，现有41人。
7床　陆某，81岁，右股骨颈骨折。<TIMEX2 VAL="2017-05-30">端午节</TIMEX2>在家中浴室滑倒，<TIMEX2 VAL="2017-05-30TAF">当天下午</TIMEX2>入院，<TIMEX2 VAL="2017-06-01">昨日</TIMEX2>行人工股骨头置换术。<TIMEX2 VAL="2017-06-02T10:00">今日10:00</TIMEX2>查血红蛋白78g/L，<TIMEX2 VAL="2017-06-02T13:20">13:20</TIMEX2>输悬浮红细胞2U，无不良反应。家属反映老人<TIMEX2 VAL="XXXX-XX-XXTNI">晚上</TIMEX2>容易糊涂，已加床栏，请夜班加强巡视。
19床　秦某，45岁，腰4/5椎间盘突出。拟于<TIMEX2 VAL="2017-06-03T08:30">明日8:30</TIMEX2>手术，已备皮，头孢皮试阴性，嘱<TIMEX2 VAL="2017-06-02T22:00">今晚10点</TIMEX2>后禁食。患者较紧张，血压150/92mmHg，已报告值班医生。
33床　叶某，27岁，左胫骨开放性骨折，<TIMEX2 VAL="2017-05-24">5月24日</TIMEX2>清创并行外固定。负压引流通畅，引出淡红色液体60ml，较<TIMEX2 VAL="2017-06-01">前一天</TIMEX2>减少。<TIMEX2 VAL="2017-06-02T15:00">15:00</TIMEX2>体温37.8℃，未作特殊处理，<TIMEX2 VAL="2017-06-05">下周一</TIMEX2>更换敷料。
新入41床　钱某，66岁，左桡骨远端骨折，已行手法复位、石膏固定，末梢血运及感觉良好。跌倒风险评分45分，已挂警示牌，留陪护1人。
物品交接：2号监护仪送修，抢救车封条完好，编号004186。
交班：潘虹　接班：邱雨</TEXT></DOC>
</DOCS>
