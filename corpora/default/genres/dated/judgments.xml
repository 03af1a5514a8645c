<DOCS>
<DOC><DOCID>judgments-1</DOCID>
<TEXT>原告孙某诉被告钱某民间借贷纠纷一案，本院于<TIMEX2 VAL="2019-03-04">2019年3月4日</TIMEX2>立案，<TIMEX2 VAL="2019-04-16">4月16日</TIMEX2>公开开庭审理。
经审理查明：<TIMEX2 VAL="2017-08-10">2017年8月10日</TIMEX2>，被告向原告借款二十万元，约定借期<TIMEX2 VAL="P1Y">一年</TIMEX2>，<TIMEX2 VAL="XXXX-XX-10">每月10日</TIMEX2>付息。原告<TIMEX2 VAL="2017-08-10">当日</TIMEX2>转账十五万元，<TIMEX2 VAL="2017-08-11">次日</TIMEX2>又交付现金五万元。被告付息至<TIMEX2 VAL="2017-12">同年12月</TIMEX2>，<TIMEX2 VAL="2018-02">次年2月</TIMEX2>起失去联系。原告于<TIMEX2 VAL="2018-09-03">9月3日</TIMEX2>、<TIMEX2 VAL="2018-11-20">11月20日</TIMEX2>两次发函催讨未果。
判决如下：被告于本判决生效之日起<TIMEX2 VAL="P10D">十日</TIMEX2>内归还借款本息。如不服本判决，可在送达之日起<TIMEX2 VAL="P15D">十五日</TIMEX2>内提起上诉。
<TIMEX2 VAL="2019-05-08">二〇一九年五月八日</TIMEX2></TEXT></DOC>
<DOC><DOCID>judgments-2</DOCID><DATE_TIME>2016-06-20</DATE_TIME>
<TEXT>被告人吴某，男，<TIMEX2 VAL="1988-02-17">1988年2月17日</TIMEX2>出生。<TIMEX2 VAL="2010">2010年</TIMEX2>因盗窃被判处有期徒刑<TIMEX2 VAL="P2Y">二年</TIMEX2>，<TIMEX2 VAL="2011-11">次年11月</TIMEX2>释放。因本案于<TIMEX2 VAL="2015-12-29">2015年12月29日</TIMEX2>被抓获，<TIMEX2 VAL="2015-12-30">次日</TIMEX2>被刑事拘留，<TIMEX2 VAL="2016-01-12">1月12日</TIMEX2>被逮捕。
经审理查明，<TIMEX2 VAL="2015-11-08T02:00">2015年11月8日凌晨2时许</TIMEX2>，吴某撬窗进入一家手机店，窃得手机十一部，<TIMEX2 VAL="2015-11-08TAF">当天下午</TIMEX2>销赃得款九千元。<TIMEX2 VAL="2015-11-21">同月21日</TIMEX2>，他以同样手段进入一家烟酒店。<TIMEX2 VAL="2015-12-06TNI">12月6日晚</TIMEX2>再次作案时，因警报响起而逃离。
吴某供称，他一般<TIMEX2 VAL="XXXX-XX-XXTDT">白天</TIMEX2>踩点，<TIMEX2 VAL="XXXX-XX-XXTNI">后半夜</TIMEX2>动手。其家属已于<TIMEX2 VAL="2016-03">今年3月</TIMEX2>退赔全部损失，<TIMEX2 VAL="2016-05-18">5月18日</TIMEX2>庭审时他自愿认罪。</TEXT></DOC>
<DOC><DOCID>judgments-3</DOCID>
<TEXT>申请人何某<TIMEX2 VAL="2018-04-09">2018年4月9日</TIMEX2>入职被申请人处，任仓库管理员，合同期<TIMEX2 VAL="P3Y">三年</TIMEX2>，<TIMEX2 VAL="2018-07">7月</TIMEX2>转正。双方确认，其工作时间为<TIMEX2 VAL="XXXX-WXX-1">周一</TIMEX2>至<TIMEX2 VAL="XXXX-WXX-6">周六</TIMEX2>，<TIMEX2 VAL="XXXX-XX-XXT08:00">8:00</TIMEX2>上班，<TIMEX2 VAL="XXXX-XX-XXT18:00">18:00</TIMEX2>下班，有时<TIMEX2 VAL="XXXX-WXX-7">星期天</TIMEX2>也要盘点。
<TIMEX2 VAL="2020-09-14">2020年9月14日</TIMEX2>，公司通知何某调往外地，限<TIMEX2 VAL="2020-09-21">21日</TIMEX2>报到。何某<TIMEX2 VAL="2020-09-22">第二天</TIMEX2>仍到原岗位打卡。公司于<TIMEX2 VAL="2020-09-28">28日</TIMEX2>以旷工为由解除合同，<TIMEX2 VAL="2020-08">8月</TIMEX2>、<TIMEX2 VAL="2020-09">9月</TIMEX2>的工资未予支付。何某<TIMEX2 VAL="2020-10-12">10月12日</TIMEX2>申请仲裁，本委<TIMEX2 VAL="2020-11-17">11月17日</TIMEX2>开庭。
本委认为，调岗未经协商，解除行为违法。裁决公司于<TIMEX2 VAL="2020-12-20">12月20日</TIMEX2>前支付工资及赔偿金共四万三千元。
<TIMEX2 VAL="2020-12-01">二〇二〇年十二月一日</TIMEX2></TEXT></DOC>
<DOC><DOCID>judgments-4</DOCID><DATE_TIME>2021-09-28</DATE_TIME>
<TEXT>臺灣某地方法院刑事簡易判決
犯罪事實：林某於<TIMEX2 VAL="2021-03-13T20:00">民國110年3月13日晚間8時許</TIMEX2>起，在友人住處飲用高粱酒，至<TIMEX2 VAL="2021-03-13T23:00">同日晚間11時許</TIMEX2>結束，竟於<TIMEX2 VAL="2021-03-14T00:30">翌日凌晨0時30分許</TIMEX2>騎乘機車上路。嗣於<TIMEX2 VAL="2021-03-14T00:52">0時52分</TIMEX2>為警攔查，<TIMEX2 VAL="2021-03-14T01:05">1時5分</TIMEX2>測得酒精濃度超過標準。
林某前於<TIMEX2 VAL="2018">107年</TIMEX2>間因同類案件經判處有期徒刑<TIMEX2 VAL="P2M">2月</TIMEX2>，於<TIMEX2 VAL="2018-10-05">同年10月5日</TIMEX2>執行完畢，<TIMEX2 VAL="P5Y">5年</TIMEX2>內再犯，為累犯。審酌其平日於<TIMEX2 VAL="XXXX-XX-XXTNI">夜間</TIMEX2>擔任保全，須扶養母親，且坦承犯行，量處有期徒刑<TIMEX2 VAL="P4M">4月</TIMEX2>。
如不服本判決，得於收受送達後<TIMEX2 VAL="P20D">20日</TIMEX2>內提起上訴。
<TIMEX2 VAL="2021-09-28">中華民國110年9月28日</TIMEX2></TEXT></DOC>
<DOC><DOCID>judgments-5</DOCID>
<TEXT>本院查明：患者郑某因腹痛于<TIMEX2 VAL="2014-05-06">2014年5月6日</TIMEX2>入住被告医院，<TIMEX2 VAL="2014-05-08TMO">8日上午</TIMEX2>行胆囊切除术，<TIMEX2 VAL="2014-05-08T11:40">11时40分</TIMEX2>返回病房。<TIMEX2 VAL="2014-05-08TNI">当晚</TIMEX2>患者诉腹胀，值班医生未作处理。<TIMEX2 VAL="2014-05-10">10日</TIMEX2>出现高热，<TIMEX2 VAL="2014-05-11">次日</TIMEX2>转入上级医院，诊断为胆漏，<TIMEX2 VAL="2014-06-19">6月19日</TIMEX2>出院，共住院<TIMEX2 VAL="P44D">44天</TIMEX2>。
鉴定意见认为，按诊疗常规，此类手术应在术后<TIMEX2 VAL="XXXX-XX-XX">第1天</TIMEX2>复查血常规，术后<TIMEX2 VAL="XXXX-XX-XX">第3天</TIMEX2>视引流情况拔管，被告均未做到。该意见于<TIMEX2 VAL="2015-01">2015年1月</TIMEX2>作出，被告<TIMEX2 VAL="2015-02">2月</TIMEX2>申请重新鉴定，本院未予准许。
郑某生于<TIMEX2 VAL="1961">1961年</TIMEX2>，事发前经营早点铺，<TIMEX2 VAL="XXXX-XX-XXTMO">凌晨</TIMEX2>即须起床劳作，误工费计算至<TIMEX2 VAL="2014-08">2014年8月底</TIMEX2>。</TEXT></DOC>
<DOC><DOCID>judgments-6</DOCID><DATE_TIME>2023-11-15</DATE_TIME>
<TEXT>买的期房晚交了<TIMEX2 VAL="P1Y">一年多</TIMEX2>，开发商该不该赔？<TIMEX2 VAL="2023-11-14">14日</TIMEX2>，区法院对这起案件作出一审判决。
<TIMEX2 VAL="2020-06">2020年6月</TIMEX2>，冯女士签下购房合同，约定<TIMEX2 VAL="2021-12-31">2021年12月31日</TIMEX2>前交房。到期<TIMEX2 VAL="2021-12-30">前一天</TIMEX2>，开发商发来短信，称推迟到<TIMEX2 VAL="2022-05">5月</TIMEX2>，此后又一拖再拖。<TIMEX2 VAL="2023-03-18">今年3月18日</TIMEX2>她才拿到钥匙，<TIMEX2 VAL="2023-03-20">两天后</TIMEX2>便发现卫生间漏水。她<TIMEX2 VAL="2023-06">6月</TIMEX2>起诉，案件<TIMEX2 VAL="2023-09-07">9月7日</TIMEX2>开庭。
法院认为，因疫情停工的<TIMEX2 VAL="P45D">45天</TIMEX2>可以扣除，其余时间应支付违约金。开发商在宣判<TIMEX2 VAL="2023-11-14">当天</TIMEX2>表示不服，上诉期到<TIMEX2 VAL="2023-11-29">29日</TIMEX2>届满。同一小区另有三十户的案件排在<TIMEX2 VAL="2023-12">12月</TIMEX2>审理，最晚的一批<TIMEX2 VAL="2024-01-09">1月9日</TIMEX2>开庭。</TEXT></DOC>
<DOC><DOCID>judgments-7</DOCID>
<TEXT><TIMEX2 VAL="2012-10-03T17:45">2012年10月3日17时45分</TIMEX2>，被告高某驾驶小型客车行至县道路口，与原告骑行的电动车相撞。原告当即被送医，<TIMEX2 VAL="2012-10-05">5日</TIMEX2>接受手术，<TIMEX2 VAL="2012-10-26">26日</TIMEX2>出院。交警部门于<TIMEX2 VAL="2012-10-15">同月15日</TIMEX2>认定高某负全部责任。<TIMEX2 VAL="2013-04">次年4月</TIMEX2>，原告经鉴定构成十级伤残，<TIMEX2 VAL="2013-09">9月</TIMEX2>取出内固定。
肇事车辆的保险期间自<TIMEX2 VAL="2011-10-04T00:00">2011年10月4日零时</TIMEX2>起至<TIMEX2 VAL="2012-10-03">次年10月3日</TIMEX2>止。保险公司辩称事故发生时已经脱保，与事实不符，本院不予采纳。
原告自<TIMEX2 VAL="2009">2009年</TIMEX2>起在县城务工，<TIMEX2 VAL="XXXX-XX-XXTDT">白天</TIMEX2>在家具厂上班，<TIMEX2 VAL="XXXX-XX-XXTNI">晚上</TIMEX2>住厂内宿舍，残疾赔偿金应按城镇标准计算。保险公司应于判决生效后<TIMEX2 VAL="P30D">30日</TIMEX2>内付清。</TEXT></DOC>
<DOC><DOCID>judgments-8</DOCID><DATE_TIME>2018-08-06</DATE_TIME>
<TEXT>公告
许某：本院受理的周某诉你离婚纠纷一案，已于<TIMEX2 VAL="2018-06-11">6月11日</TIMEX2>立案。因<TIMEX2 VAL="2018-07-03">7月3日</TIMEX2>邮寄的材料被退回，<TIMEX2 VAL="2018-07-19">19日</TIMEX2>上门送达亦未找到你，现依法公告送达起诉状副本及开庭传票。
原告诉称，你们<TIMEX2 VAL="2009">2009年</TIMEX2>相识，<TIMEX2 VAL="2010-10-01">次年国庆节</TIMEX2>举行婚礼，<TIMEX2 VAL="2015-02-19">2015年春节</TIMEX2>后你外出务工，<TIMEX2 VAL="2015-08">当年8月</TIMEX2>起再无音讯。
自公告之日起经过<TIMEX2 VAL="P60D">60日</TIMEX2>即视为送达，答辩期为期满后<TIMEX2 VAL="P15D">15日</TIMEX2>。本案定于<TIMEX2 VAL="2018-10-30T09:00">10月30日上午9时</TIMEX2>在第三法庭开庭，举证材料请于<TIMEX2 VAL="2018-10-25">25日</TIMEX2>前提交，逾期将缺席审判。本院<TIMEX2 VAL="XXXX-WXX-1">周一</TIMEX2>至<TIMEX2 VAL="XXXX-WXX-5">周五</TIMEX2>均可领取文书。</TEXT></DOC>
<DOC><DOCID>judgments-9</DOCID>
<TEXT>行政判决书（节录）
<TIMEX2 VAL="2021-07-06">2021年7月6日</TIMEX2>，被告生态环境局对原告工厂进行检查，<TIMEX2 VAL="2021-07-06T22:30">22时30分</TIMEX2>在排污口取样。<TIMEX2 VAL="2021-07-09">9日</TIMEX2>出具的报告显示氨氮超标。被告<TIMEX2 VAL="2021-07-12">12日</TIMEX2>立案，<TIMEX2 VAL="2021-08-02">8月2日</TIMEX2>送达处罚告知书，原告<TIMEX2 VAL="2021-08-05">三日后</TIMEX2>申请听证。被告未组织听证，即于<TIMEX2 VAL="2021-08-10">同月10日</TIMEX2>作出罚款三十万元的决定。
原告<TIMEX2 VAL="2021-09">9月</TIMEX2>申请复议，复议机关<TIMEX2 VAL="2021-11-26">11月26日</TIMEX2>予以维持。原告于<TIMEX2 VAL="2021-12-08">12月8日</TIMEX2>诉至本院，本院<TIMEX2 VAL="2022-01-20">1月20日</TIMEX2>开庭审理。
附近居民反映该厂常在<TIMEX2 VAL="XXXX-XX-XXTNI">深夜</TIMEX2>排水，<TIMEX2 VAL="XXXX-SU">夏天</TIMEX2>气味尤重，被告依法查处并无不当，但剥夺听证权利属程序违法。判决撤销处罚决定，责令被告在<TIMEX2 VAL="P60D">六十日</TIMEX2>内重新处理。
<TIMEX2 VAL="2022-02-18">二〇二二年二月十八日</TIMEX2></TEXT></DOC>
<DOC><DOCID>judgments-10</DOCID><DATE_TIME>2010-03-10</DATE_TIME>
<TEXT>上诉人某贸易公司因买卖合同纠纷，不服一审判决，向本院提起上诉。
原审查明，双方<TIMEX2 VAL="2008-06-02">2008年6月2日</TIMEX2>签订钢材购销合同，约定分三批交货。第一批<TIMEX2 VAL="2008-06-20">当月20日</TIMEX2>交付，第二批<TIMEX2 VAL="2008-07-15">7月15日</TIMEX2>交付，第三批原定<TIMEX2 VAL="2008-08">8月底</TIMEX2>交付，买方以价格下跌为由拒收。卖方<TIMEX2 VAL="2008-10">10月</TIMEX2>将货物转售，<TIMEX2 VAL="2008">年底</TIMEX2>向买方发出索赔函，<TIMEX2 VAL="2009-03">次年3月</TIMEX2>起诉。原审于<TIMEX2 VAL="2009-11-09">11月9日</TIMEX2>判令买方赔偿差价。
上诉人称，合同约定货到<TIMEX2 VAL="XXXX-XX-XX">次日</TIMEX2>验收、验收后<TIMEX2 VAL="P7D">七日</TIMEX2>内付款，而第二批货物存在锈蚀。本院<TIMEX2 VAL="2010-01-14">今年1月14日</TIMEX2>开庭，<TIMEX2 VAL="2010-02">2月</TIMEX2>组织调解未成。上诉人<TIMEX2 VAL="PRESENT_REF">至今</TIMEX2>未能提供曾提出质量异议的证据，其主张不能成立。</TEXT></DOC>
<DOC><DOCID>judgments-11</DOCID><DATE_TIME>2024-04-19</DATE_TIME>
<TEXT>一名會計文員盜用公司款項，<TIMEX2 VAL="2024-04-18">周四</TIMEX2>在區域法院承認三項控罪，法官把案件押後至<TIMEX2 VAL="2024-05-09">5月9日</TIMEX2>判刑，其間索取背景報告。
案情指，被告<TIMEX2 VAL="2016">2016年</TIMEX2>入職，<TIMEX2 VAL="2019">三年後</TIMEX2>獲授權處理網上理財。她在<TIMEX2 VAL="2021-02">2021年2月</TIMEX2>至<TIMEX2 VAL="2021-11">11月</TIMEX2>期間，先後四十次把款項轉入自己戶口，通常趁<TIMEX2 VAL="XXXX-WXX-5TAF">星期五下午</TIMEX2>上司外出時下手。核數師<TIMEX2 VAL="2022-01">翌年1月</TIMEX2>發現帳目不符，公司<TIMEX2 VAL="2022-01-24">同月24日</TIMEX2>報警，被告<TIMEX2 VAL="2022-01-24TNI">當晚</TIMEX2>在寓所被捕。
辯方求情說，被告已在<TIMEX2 VAL="2024-04">本月初</TIMEX2>歸還一半款項，餘款可於<TIMEX2 VAL="2024-06">6月底</TIMEX2>前還清。她的丈夫否認洗黑錢罪，案件<TIMEX2 VAL="2024-08-12">8月12日</TIMEX2>開審，預計需時<TIMEX2 VAL="P5D">五日</TIMEX2>。</TEXT></DOC>
<DOC><DOCID>judgments-12</DOCID>
<TEXT>执行裁定书
本院于<TIMEX2 VAL="2022-11-07">2022年11月7日</TIMEX2>立案执行，<TIMEX2 VAL="2022-11-09">9日</TIMEX2>向被执行人发出执行通知，责令其<TIMEX2 VAL="P3D">三日</TIMEX2>内履行，被执行人未履行。<TIMEX2 VAL="2022-11-18">同月18日</TIMEX2>，本院冻结其存款一万二千元，<TIMEX2 VAL="2022-12-05">12月5日</TIMEX2>查封其名下房屋一套。该房屋购于<TIMEX2 VAL="2014">2014年</TIMEX2>，<TIMEX2 VAL="2014">同年</TIMEX2>设立抵押。
<TIMEX2 VAL="2023-02-20T10:00">2023年2月20日10时</TIMEX2>至<TIMEX2 VAL="2023-02-21T10:00">21日10时</TIMEX2>，房屋第一次拍卖，无人出价。<TIMEX2 VAL="2023-03-14">3月14日</TIMEX2>第二次拍卖，买受人以八十六万元竞得，并于<TIMEX2 VAL="2023-W12">一周后</TIMEX2>付清价款。
裁定如下：房屋归买受人所有；被执行人应于<TIMEX2 VAL="2023-04-30">4月30日</TIMEX2>前迁出，<TIMEX2 VAL="2023-Q1">一季度</TIMEX2>欠缴的物业费由其负担。本裁定送达后即生效。
<TIMEX2 VAL="2023-03-27">二〇二三年三月二十七日</TIMEX2></TEXT></DOC>
<DOC><DOCID>judgments-13</DOCID><DATE_TIME>2007-12-12</DATE_TIME>
<TEXT>备受关注的保姆虐待老人案<TIMEX2 VAL="2007-12-11">11日</TIMEX2>一审宣判，被告人被判处有期徒刑<TIMEX2 VAL="P3Y">三年</TIMEX2>。庭审<TIMEX2 VAL="2007-12-11T09:00">上午9点</TIMEX2>开始，<TIMEX2 VAL="2007-12-11T11:30">11点半</TIMEX2>审判长宣读判决。
法院查明，被告人<TIMEX2 VAL="2007-03">3月</TIMEX2>经中介介绍到赵家，照料<TIMEX2 VAL="1924">1924年</TIMEX2>出生的赵老太。老人的儿子只有<TIMEX2 VAL="XXXX-WXX-WE">周末</TIMEX2>回来，<TIMEX2 VAL="2007-05-01">五一</TIMEX2>时发现母亲身上有淤青，便在<TIMEX2 VAL="2007-06-02">6月2日</TIMEX2>装了摄像头。录像显示，<TIMEX2 VAL="2007-06-04">4日</TIMEX2>和<TIMEX2 VAL="2007-06-07">7日</TIMEX2>，被告人两次殴打老人。家属<TIMEX2 VAL="2007-06-08">8日</TIMEX2>报案，警方<TIMEX2 VAL="2007-06-08">当天</TIMEX2>将其带走。
此案<TIMEX2 VAL="2007-10">10月</TIMEX2>开过一次庭，因补充鉴定而延期。家属表示，<TIMEX2 VAL="2008-01-01">元旦</TIMEX2>后还要起诉中介公司。</TEXT></DOC>
<DOC><DOCID>judgments-14</DOCID>
<TEXT>原告与被告于<TIMEX2 VAL="2015-09-01">2015年9月1日</TIMEX2>签订商铺租赁合同，租期<TIMEX2 VAL="P5Y">5年</TIMEX2>，租金按季预付。被告经营酒吧，营业时间为<TIMEX2 VAL="XXXX-XX-XXT20:00">晚8点</TIMEX2>至<TIMEX2 VAL="XXXX-XX-XXT02:00">凌晨2点</TIMEX2>。
<TIMEX2 VAL="2017">2017年</TIMEX2>，被告付清了<TIMEX2 VAL="2017-Q1">一季度</TIMEX2>和<TIMEX2 VAL="2017-Q2">二季度</TIMEX2>的租金，<TIMEX2 VAL="2017-Q3">三季度</TIMEX2>只付了一半，<TIMEX2 VAL="2017-10">10月</TIMEX2>起分文未付。原告<TIMEX2 VAL="2017-12-15">12月15日</TIMEX2>发出解除通知，被告<TIMEX2 VAL="2017-12-16">次日</TIMEX2>签收，但直到<TIMEX2 VAL="2018-01-28">1月28日</TIMEX2>才搬离。<TIMEX2 VAL="2018-02-16">春节</TIMEX2>过后，原告将商铺另租他人，新租约自<TIMEX2 VAL="2018-03-01">3月1日</TIMEX2>起算。
被告辩称，<TIMEX2 VAL="2016-SU">2016年夏天</TIMEX2>屋顶漏水致其停业<TIMEX2 VAL="P20D">20日</TIMEX2>，应予抵扣。经查，原告已在<TIMEX2 VAL="2016-09">当年9月</TIMEX2>减免过租金，被告<TIMEX2 VAL="2016-09">当时</TIMEX2>并无异议，故对该抗辩不予支持。</TEXT></DOC>
<DOC><DOCID>judgments-15</DOCID><DATE_TIME>2013-05-30</DATE_TIME>
<TEXT>原告主張：兩造於<TIMEX2 VAL="2006-01">民國95年1月</TIMEX2>結婚，<TIMEX2 VAL="2007-06">隔年6月</TIMEX2>育有一女。被告自<TIMEX2 VAL="2010">99年</TIMEX2>起沉迷賭博，經常<TIMEX2 VAL="XXXX-XX-XXTNI">半夜</TIMEX2>才返家。<TIMEX2 VAL="2012-02-14">101年2月14日</TIMEX2>，被告因索錢不成毆打原告，原告<TIMEX2 VAL="2012-02-14">當日</TIMEX2>驗傷，<TIMEX2 VAL="2012-02-15">翌日</TIMEX2>攜女返回娘家，本院於<TIMEX2 VAL="2012-04">同年4月</TIMEX2>核發保護令。被告<TIMEX2 VAL="2012-08">8月</TIMEX2>出境後，<TIMEX2 VAL="PRESENT_REF">迄今</TIMEX2>未歸。
被告經合法通知，未於<TIMEX2 VAL="2013-05-16">本年5月16日</TIMEX2>到庭。社工<TIMEX2 VAL="2013-03">3月</TIMEX2>訪視後，建議由原告行使親權。
本院審酌兩造分居已逾<TIMEX2 VAL="P1Y">1年</TIMEX2>，婚姻難以維持，准予離婚。被告得於<TIMEX2 VAL="XXXX-WXX-6T10:00">週六上午10時</TIMEX2>至<TIMEX2 VAL="XXXX-WXX-6T17:00">下午5時</TIMEX2>探視子女，並應自<TIMEX2 VAL="2013-07">7月</TIMEX2>起按月給付扶養費一萬元。</TEXT></DOC>
<DOC><DOCID>judgments-16</DOCID><DATE_TIME>2025-07-09</DATE_TIME>
<TEXT>市中院<TIMEX2 VAL="2025-07-08">8日</TIMEX2>通报一起侵犯商业秘密案。
被告人曾某<TIMEX2 VAL="2019">19年</TIMEX2>进入一家电池企业，<TIMEX2 VAL="2022">22年</TIMEX2>升任工艺主管。<TIMEX2 VAL="2023-10">2023年10月</TIMEX2>，他与竞争对手接洽，<TIMEX2 VAL="2023-11-06">11月6日</TIMEX2>至<TIMEX2 VAL="2023-11-10">10日</TIMEX2>分批下载图纸两千余份，<TIMEX2 VAL="2023-11">月底</TIMEX2>提出辞职，<TIMEX2 VAL="2024-01">次年1月</TIMEX2>到新单位上班。原单位<TIMEX2 VAL="2024-04">4月</TIMEX2>在展会上发现雷同产品，<TIMEX2 VAL="2024-06">两个月后</TIMEX2>报案。
一审法院<TIMEX2 VAL="2025-02">今年2月</TIMEX2>判处其有期徒刑<TIMEX2 VAL="P4Y">4年</TIMEX2>。曾某上诉，中院<TIMEX2 VAL="2025-06-26">6月26日</TIMEX2>裁定维持原判。民事赔偿部分将于<TIMEX2 VAL="2025-07-22">22日</TIMEX2>开庭。据介绍，<TIMEX2 VAL="2025-H1">上半年</TIMEX2>全市法院受理同类案件31件，比<TIMEX2 VAL="2024-H1">去年同期</TIMEX2>多9件，有关审理指引<TIMEX2 VAL="2025-Q3">三季度</TIMEX2>发布。</TEXT></DOC>
<DOC><DOCID>judgments-17</DOCID>
<TEXT>公诉机关指控：<TIMEX2 VAL="2020-10">2020年10月</TIMEX2>，被告人唐某在网上结识被害人，谎称自己是工程承包商。<TIMEX2 VAL="2020-11-09">同年11月9日</TIMEX2>，唐某以垫付材料款为由骗得五万元；<TIMEX2 VAL="2020-11-17">17日</TIMEX2>，又以母亲住院为由骗得三万元。<TIMEX2 VAL="2020-12">12月底</TIMEX2>，被害人催要欠款，唐某伪造了一张转账截图，承诺<TIMEX2 VAL="2021-02-12">春节</TIMEX2>前还清，随后更换了手机号码。上述款项均被其用于网络赌博。
被害人于<TIMEX2 VAL="2021-03-02">次年3月2日</TIMEX2>报案，公安机关<TIMEX2 VAL="2021-03-02">同日</TIMEX2>立案。<TIMEX2 VAL="2021-04-13T21:00">4月13日21时许</TIMEX2>，唐某在一家网吧被抓获，<TIMEX2 VAL="2021-04-14">次日</TIMEX2>被刑事拘留，<TIMEX2 VAL="2021-04-27">27日</TIMEX2>被逮捕。
辩护人提出，唐某曾在<TIMEX2 VAL="2021-01">1月</TIMEX2>归还八千元，应从犯罪数额中扣除。经查，该款确系案发前归还，有银行流水为证，本院予以采纳。唐某到案后如实供述，其父于<TIMEX2 VAL="2021-07-06">7月6日</TIMEX2>代为退赔余款并取得谅解，可以从轻处罚。
判处有期徒刑<TIMEX2 VAL="P2Y6M">二年六个月</TIMEX2>，罚金限于判决生效后<TIMEX2 VAL="P10D">十日</TIMEX2>内缴纳。
<TIMEX2 VAL="2021-08-19">二〇二一年八月十九日</TIMEX2></TEXT></DOC>
<DOC><DOCID>judgments-18</DOCID><DATE_TIME>2017-03-21</DATE_TIME>
<TEXT>楼上的钢琴声算不算噪声？<TIMEX2 VAL="2017-03-20">20日</TIMEX2>，一起邻里纠纷在区法院调解结案。
原告老葛是出租车夜班司机，<TIMEX2 VAL="XXXX-XX-XXT18:00">傍晚六点</TIMEX2>接车，<TIMEX2 VAL="XXXX-XX-XXT06:00">早上六点</TIMEX2>交车，全靠<TIMEX2 VAL="XXXX-XX-XXTDT">白天</TIMEX2>补觉。<TIMEX2 VAL="2016-07">去年7月</TIMEX2>，楼上搬来一户人家，女儿准备考级，<TIMEX2 VAL="XXXX-XX-XXTMO">上午</TIMEX2>、<TIMEX2 VAL="XXXX-XX-XXTAF">下午</TIMEX2>都要练琴。老葛上楼交涉过几次，<TIMEX2 VAL="2016-09">9月</TIMEX2>两家动了手，民警也没能劝和。<TIMEX2 VAL="2016-12-08">12月8日</TIMEX2>，他自费请机构来检测，卧室里的声音达到五十二分贝，<TIMEX2 VAL="2016-W50">一周后</TIMEX2>他递交了诉状。
承办法官<TIMEX2 VAL="2017-02-14">2月14日</TIMEX2>上门查看，发现钢琴正好摆在老葛卧室的正上方，地板下也没有任何隔音层。<TIMEX2 VAL="2017-03-06">3月6日</TIMEX2>开庭时，双方情绪仍很激动，法官便没有急于下判。
按照调解协议，被告在<TIMEX2 VAL="2017-03">月底</TIMEX2>前把钢琴移到北屋，<TIMEX2 VAL="2017-04-15">4月15日</TIMEX2>前铺好隔音垫；练琴改在<TIMEX2 VAL="XXXX-XX-XXT16:00">16时</TIMEX2>至<TIMEX2 VAL="XXXX-XX-XXT20:00">20时</TIMEX2>，<TIMEX2 VAL="XXXX-WXX-7">周日</TIMEX2>不限。检测费一千二百元由两家分担，<TIMEX2 VAL="2017-03-24">周五</TIMEX2>前付清。</TEXT></DOC>
<DOC><DOCID>judgments-19</DOCID>
<TEXT>原告诉称，其于<TIMEX2 VAL="2022-06-18">2022年6月18日</TIMEX2>在被告网店购买按摩椅一台，页面承诺付款后<TIMEX2 VAL="XXXX-XX-XX">第三天</TIMEX2>送达、<TIMEX2 VAL="P30D">30日</TIMEX2>内无理由退货。商品迟至<TIMEX2 VAL="2022-07-02">7月2日</TIMEX2>才送到，<TIMEX2 VAL="2022-07-02TNI">当晚</TIMEX2>试用即有异响。原告<TIMEX2 VAL="2022-07-04">4日</TIMEX2>联系客服，维修人员<TIMEX2 VAL="2022-07-09">9日</TIMEX2>上门，未能修复。原告<TIMEX2 VAL="2022-07-25">同月25日</TIMEX2>申请退货，被告以超过期限为由拒绝。
被告辩称，退货期应从下单之日起算，至<TIMEX2 VAL="2022-07-18">7月18日</TIMEX2>已经届满；且该型号已于<TIMEX2 VAL="2022-08">8月</TIMEX2>停产，退回后无法再次销售。
本院认为，消费者在收到商品之前无从查验，退货期限应自签收的<TIMEX2 VAL="XXXX-XX-XX">次日</TIMEX2>起算。被告的格式条款对此约定不明，应作有利于消费者的解释。原告的申请并未逾期。被告在<TIMEX2 VAL="2022-10-11">10月11日</TIMEX2>庭审中提交的页面截图形成于<TIMEX2 VAL="2022-09">9月</TIMEX2>，不能证明交易时的情况，本院不予采信。被告应于<TIMEX2 VAL="2022-11-15">11月15日</TIMEX2>前退还货款，并自行取回商品。
<TIMEX2 VAL="2022-10-28">二〇二二年十月二十八日</TIMEX2></TEXT></DOC>
<DOC><DOCID>judgments-20</DOCID><DATE_TIME>2015-10-30</DATE_TIME>
<TEXT>上訴人主張：伊自<TIMEX2 VAL="2009-03">民國98年3月</TIMEX2>起受僱於被上訴人擔任司機，<TIMEX2 VAL="XXXX-XX-XXT07:00">上午7時</TIMEX2>出車，常至<TIMEX2 VAL="XXXX-XX-XXT21:00">晚間9時</TIMEX2>始得返家，<TIMEX2 VAL="XXXX-WXX-6">週六</TIMEX2>亦須輪值，被上訴人從未給付加班費。伊於<TIMEX2 VAL="2014-05-12">103年5月12日</TIMEX2>申請調解，<TIMEX2 VAL="2014-05-28">同月28日</TIMEX2>調解不成立，被上訴人竟於<TIMEX2 VAL="2014-05-29">翌日</TIMEX2>將伊調為倉庫雜工，並自<TIMEX2 VAL="2014-06">6月</TIMEX2>起減薪三成。伊乃於<TIMEX2 VAL="2014-06-20">6月20日</TIMEX2>寄發存證信函終止契約，該函於<TIMEX2 VAL="2014-06-23">23日</TIMEX2>送達。
被上訴人則以：司機於兩趟之間可自由休息，不應計入工時；調職係因上訴人<TIMEX2 VAL="2014-04">同年4月</TIMEX2>發生兩次擦撞，與申請調解無關等語，資為抗辯。
經查，依行車紀錄所示，上訴人候車時仍須留在車旁看管貨物，難認已脫離雇主之指揮監督。且被上訴人於事故後<TIMEX2 VAL="P1M">一個多月</TIMEX2>均未為任何處置，其所辯顯不足採。本件於<TIMEX2 VAL="2015-10-14">104年10月14日</TIMEX2>言詞辯論終結，原審<TIMEX2 VAL="2015-03">3月</TIMEX2>所為之判決應予廢棄。</TEXT></DOC>
</DOCS>
