<DOCS>
<DOC><DOCID>case-trajectories-1</DOCID><DATE_TIME>2021-01-12</DATE_TIME>
<TEXT>关于我市新增1例确诊病例活动轨迹的通告
（第17号）
<TIMEX2 VAL="2021-01-11T00:00">1月11日0</TIMEX2>—<TIMEX2 VAL="2021-01-12T00:00">24时</TIMEX2>，我市新增本土确诊病例1例，系<TIMEX2 VAL="2021-01-08">1月8日</TIMEX2>通报的第9号病例的密切接触者。患者女，54岁，住柳河镇东关村3组，<TIMEX2 VAL="PRESENT_REF">目前</TIMEX2>在市传染病医院隔离治疗，病情平稳。
一、主要活动轨迹
<TIMEX2 VAL="2020-12-29">12月29日</TIMEX2>，在家未外出。
<TIMEX2 VAL="2020-12-30">12月30日</TIMEX2>，<TIMEX2 VAL="2020-12-30T08:20">8时20分</TIMEX2>骑电动车到镇农贸市场2号棚买菜，停留<TIMEX2 VAL="PT40M">约40分钟</TIMEX2>；<TIMEX2 VAL="2020-12-30TAF">下午</TIMEX2>在邻居家打牌，同桌3人。
<TIMEX2 VAL="2021-01-02">1月2日</TIMEX2>，乘105路公交车到福满楼饭店参加婚宴，坐第14桌，<TIMEX2 VAL="2021-01-02T13:30">13时30分许</TIMEX2>搭亲属私家车返回。
<TIMEX2 VAL="2021-01-03">3日</TIMEX2>至<TIMEX2 VAL="2021-01-06">6日</TIMEX2>，除到村口小卖部购物外无其他活动。
<TIMEX2 VAL="2021-01-07TNI">7日晚</TIMEX2>自觉咽痛，自行服药，<TIMEX2 VAL="2021-01-08">次日</TIMEX2>被转运至集中隔离点，首次核酸检测为阴性。<TIMEX2 VAL="2021-01-11">11日</TIMEX2>复检阳性，经专家组会诊确诊（普通型）。
二、有关提示
已排查密切接触者86人，采集环境样本213份。与上述轨迹有交集的居民，请立即向所在村（社区）报告，并配合落实<TIMEX2 VAL="P14D">14天</TIMEX2>健康监测。咨询电话：6210120。
市疫情防控指挥部办公室
<TIMEX2 VAL="2021-01-12">2021年1月12日</TIMEX2></TEXT></DOC>
<DOC><DOCID>case-trajectories-2</DOCID>
<TEXT>临江区新增2例无症状感染者情况通报
发布时间：<TIMEX2 VAL="2022-04-03T07:45">2022-04-03 07:45</TIMEX2>　来源：区卫生健康局　浏览量：18342
<TIMEX2 VAL="2022-04-02">昨日</TIMEX2>，我区在重点人群筛查中发现2管混采样本结果异常，经市疾控中心复核为阳性。两人均已闭环转运，住所及工作场所已完成终末消毒。
感染者1：男，37岁，货车司机，住锦绣家园12栋2单元。
日期	时间	地点
<TIMEX2 VAL="2022-03-30">3月30日</TIMEX2>	<TIMEX2 VAL="2022-03-30T06:10">06:10</TIMEX2>	G50高速临江东出口
<TIMEX2 VAL="2022-03-30">3月30日</TIMEX2>	<TIMEX2 VAL="2022-03-30T11:35">11:35</TIMEX2>-<TIMEX2 VAL="2022-03-30T12:05">12:05</TIMEX2>	老马拉面（建设路218号）
<TIMEX2 VAL="2022-03-31">3月31日</TIMEX2>	<TIMEX2 VAL="2022-03-31T09:00">09:00</TIMEX2>-<TIMEX2 VAL="2022-03-31T16:30">16:30</TIMEX2>	顺达物流园B区7号库
<TIMEX2 VAL="2022-04-01">4月1日</TIMEX2>	<TIMEX2 VAL="2022-04-01T19:20">19:20</TIMEX2>	小区北门快递驿站
感染者2：女，35岁，系感染者1之妻，超市理货员。<TIMEX2 VAL="2022-03-28">3月28日</TIMEX2>至<TIMEX2 VAL="2022-03-31">31日</TIMEX2>正常上班，<TIMEX2 VAL="XXXX-XX-XXT07:30">每天7:30</TIMEX2>步行出门，<TIMEX2 VAL="XXXX-XX-XXT18:00">18:00</TIMEX2>下班回家，工作期间佩戴口罩。<TIMEX2 VAL="2022-04-01">4月1日</TIMEX2>轮休，<TIMEX2 VAL="2022-04-01TMO">上午</TIMEX2>带孩子到滨河公园，<TIMEX2 VAL="2022-04-01TNI">当晚</TIMEX2>未再外出。
经研究，<TIMEX2 VAL="2022-04-03T12:00">今日12时</TIMEX2>起对锦绣家园实行封闭管理，暂定<TIMEX2 VAL="P7D">7天</TIMEX2>。<TIMEX2 VAL="2022-04-04">明天</TIMEX2>将开展第二轮全员检测，请居民携带身份证，按楼栋通知有序下楼，排队间隔2米。</TEXT></DOC>
<DOC><DOCID>case-trajectories-3</DOCID><DATE_TIME>2021-05-09</DATE_TIME>
<TEXT>新增1例本土病例　衛生局公布公共場所活動史
縣府衛生局<TIMEX2 VAL="2021-05-09">今（9）日</TIMEX2>表示，案1207為60多歲男性，<TIMEX2 VAL="PAST_REF">近期</TIMEX2>無出國史，平時與妻子同住，<TIMEX2 VAL="XXXX-WXX-WE">週末</TIMEX2>才到女兒經營的早餐店幫忙。個案<TIMEX2 VAL="2021-05-04">5月4日</TIMEX2>出現咳嗽、倦怠，<TIMEX2 VAL="2021-05-05">隔天</TIMEX2>至診所就醫，因症狀未改善，<TIMEX2 VAL="2021-05-07TNI">7日晚間</TIMEX2>再赴醫院急診採檢，Ct值19，於<TIMEX2 VAL="2021-05-09">今日</TIMEX2>確診。
衛生局指出，已匡列接觸者41人，其中12人居家隔離，其餘自主健康管理。個案可傳染期間足跡如下：
一、<TIMEX2 VAL="2021-05-01">5月1日</TIMEX2>（<TIMEX2 VAL="2021-05-01">週六</TIMEX2>）<TIMEX2 VAL="2021-05-01T10:00">10:00</TIMEX2>至<TIMEX2 VAL="2021-05-01T11:30">11:30</TIMEX2>，南門市場1樓熟食區。
二、<TIMEX2 VAL="2021-05-02">5月2日</TIMEX2>（<TIMEX2 VAL="2021-05-02">週日</TIMEX2>）<TIMEX2 VAL="2021-05-02TMI">中午</TIMEX2>，海宴餐廳3樓包廂；<TIMEX2 VAL="2021-05-02T15:00">下午3時</TIMEX2>搭乘1766號客運返家。
三、<TIMEX2 VAL="2021-05-03">5月3日</TIMEX2>，中山路郵局，停留<TIMEX2 VAL="PT20M">約20分鐘</TIMEX2>。
上述地點均已完成清消，市場將於<TIMEX2 VAL="2021-05-10">明天</TIMEX2>休市<TIMEX2 VAL="P1D">一天</TIMEX2>。曾於相同時段出入的民眾，若在<TIMEX2 VAL="2021-05-17">5月17日</TIMEX2>前出現發燒、腹瀉或嗅味覺異常，請佩戴醫用口罩儘速就醫，不得搭乘大眾運輸。局長也說，本縣上一次出現本土個案是在<TIMEX2 VAL="2020-03">去年3月</TIMEX2>，<TIMEX2 VAL="PRESENT_REF">目前</TIMEX2>專責病房仍有58床，請鄉親不必恐慌。</TEXT></DOC>
<DOC><DOCID>case-trajectories-4</DOCID><DATE_TIME>2020-02-06</DATE_TIME>
<TEXT>【权威发布】我县第4、5例确诊患者行程公布
为便于群众自查，现将流行病学调查结果公布如下。
病例4，周某，男，42岁，<TIMEX2 VAL="2016">2016年</TIMEX2>起在外地经营五金店。<TIMEX2 VAL="2020-01-20">1月20日</TIMEX2>乘G1742次列车（07车12F）返乡，<TIMEX2 VAL="2020-01-20T17:48">17时48分</TIMEX2>到站，由其弟驾车接回。<TIMEX2 VAL="2020-01-21TMO">21日上午</TIMEX2>在步行街理发，<TIMEX2 VAL="2020-01-21TAF">下午</TIMEX2>到农商银行城南支行取款。<TIMEX2 VAL="2020-01-24">除夕</TIMEX2>在父母家聚餐，共11人。<TIMEX2 VAL="2020-01-26">正月初二</TIMEX2>到岳父家拜年，<TIMEX2 VAL="2020-01-26">当天</TIMEX2>返回。<TIMEX2 VAL="2020-01-28">28日</TIMEX2>开始发热，最高38.6℃，<TIMEX2 VAL="2020-01-30">两天后</TIMEX2>到县人民医院发热门诊就诊并留观，<TIMEX2 VAL="2020-02-04">2月4日</TIMEX2>确诊。
病例5，刘某，女，68岁，系病例4之母，有高血压病史<TIMEX2 VAL="P10Y">十余年</TIMEX2>，否认外出史。<TIMEX2 VAL="2020-01-31">1月31日</TIMEX2>起接受医学观察，<TIMEX2 VAL="2020-02-03TNI">2月3日夜间</TIMEX2>出现干咳，<TIMEX2 VAL="2020-02-04T02:00">4日凌晨2时</TIMEX2>由120负压救护车转运入院，<TIMEX2 VAL="2020-02-05">5日</TIMEX2>确诊。
截至<TIMEX2 VAL="2020-02-06T00:00">2月5日24时</TIMEX2>，全县累计报告确诊病例5例，无重症及死亡病例，追踪到密切接触者132人，已解除观察27人。该病潜伏期一般为<TIMEX2 VAL="P3D">3</TIMEX2>至<TIMEX2 VAL="P7D">7天</TIMEX2>，请同车厢乘客主动联系当地疾控机构。县疾控中心值班电话<TIMEX2 VAL="PT24H">24小时</TIMEX2>有人接听。</TEXT></DOC>
<DOC><DOCID>case-trajectories-5</DOCID>
<TEXT>紧急寻人！到过这些地方请报备
接邻市协查函，一名初筛阳性人员曾在我区短暂停留。为尽快切断传播途径，现将其轨迹公布如下：
<TIMEX2 VAL="XXXX-10-15">10月15日</TIMEX2>
<TIMEX2 VAL="XXXX-10-15T09:42">9:42</TIMEX2> 自驾从西收费站下高速，车牌尾号3K26；
<TIMEX2 VAL="XXXX-10-15T10:15">10:15</TIMEX2>—<TIMEX2 VAL="XXXX-10-15T11:50">11:50</TIMEX2> 在红星建材城4厅看瓷砖；
<TIMEX2 VAL="XXXX-10-15T14:05">14:05</TIMEX2> 入住悦来宾馆8306房间，<TIMEX2 VAL="XXXX-10-15TNI">晚上</TIMEX2>叫外卖，未出房门。
<TIMEX2 VAL="XXXX-10-16">10月16日</TIMEX2>
<TIMEX2 VAL="XXXX-10-16T07:20">7:20</TIMEX2> 在宾馆对面的四季包子铺用早餐；
<TIMEX2 VAL="XXXX-10-16T08:30">8:30左右</TIMEX2> 在第3加油站加注92号汽油后离开我区。
请与上述时间、地点有重合的人员，原地不动，第一时间向社区或单位报备，不要自行前往医院。对隐瞒行程造成传播的，将依法追究责任。
区体育馆便民采样点照常开放，服务时间为<TIMEX2 VAL="XXXX-WXX-1">周一</TIMEX2>至<TIMEX2 VAL="XXXX-WXX-7">周日</TIMEX2>，<TIMEX2 VAL="XXXX-XX-XXT08:00">8:00</TIMEX2>—<TIMEX2 VAL="XXXX-XX-XXT17:30">17:30</TIMEX2>，结果一般<TIMEX2 VAL="PT6H">6小时</TIMEX2>内可查。<TIMEX2 VAL="XXXX-FA">秋季</TIMEX2>是呼吸道疾病高发期，请大家勤洗手、常通风，不信谣、不传谣。
联系电话：3382110、3382119
区疾病预防控制中心</TEXT></DOC>
<DOC><DOCID>case-trajectories-6</DOCID><DATE_TIME>2019-08-23</DATE_TIME>
<TEXT>市疾控中心关于一例输入性登革热病例的情况说明
<TIMEX2 VAL="2019-08-21">8月21日</TIMEX2>，市第二医院报告一例登革热病例，这是我市<TIMEX2 VAL="2019">今年</TIMEX2>第6例输入病例，<TIMEX2 VAL="2018">去年</TIMEX2>共报告9例。患者陈某，男，29岁，某工程公司技术员，<TIMEX2 VAL="2019-03">3月</TIMEX2>被派往境外工地，<TIMEX2 VAL="2019-08-14">本月14日</TIMEX2>乘航班回国，<TIMEX2 VAL="2019-08-14T23:00">当晚11时</TIMEX2>落地后住在机场附近酒店。<TIMEX2 VAL="2019-08-15">15日</TIMEX2>回到青云街道家中，<TIMEX2 VAL="2019-08-15TEV">傍晚</TIMEX2>曾在小区花园散步。<TIMEX2 VAL="2019-08-17">17日</TIMEX2>出现高热、眼眶痛，<TIMEX2 VAL="2019-08-16">前一天</TIMEX2>到过公司办公楼9层。<TIMEX2 VAL="2019-08-19">19日</TIMEX2>躯干出现皮疹，<TIMEX2 VAL="2019-08-19">同日</TIMEX2>收治入院。患者体温现已正常，预计<TIMEX2 VAL="2019-08-26">下周一</TIMEX2>出院。
接报后，我中心以病家为圆心划定200米核心区，入户调查417户，清除积水容器1260个，布雷图指数由18.5降至4.2。<TIMEX2 VAL="2019-08-24TMO">本周六上午</TIMEX2>还将进行一次喷药灭蚊，届时请居民关好门窗，看管好宠物。
登革热经伊蚊叮咬传播，不会人传人。伊蚊多在<TIMEX2 VAL="XXXX-XX-XXTDT">白天</TIMEX2>活动，<TIMEX2 VAL="XXXX-XX-XXTMO">清晨</TIMEX2>和<TIMEX2 VAL="XXXX-XX-XXTEV">黄昏</TIMEX2>最为活跃。家中水养植物应<TIMEX2 VAL="P1W">每周</TIMEX2>换水，从流行地区归来<TIMEX2 VAL="P2W">两周</TIMEX2>内如有发热，请主动向医生说明旅行史。</TEXT></DOC>
<DOC><DOCID>case-trajectories-7</DOCID><DATE_TIME>2022-11-17</DATE_TIME>
<TEXT>致全校師生：校內確診個案及相關安排
各位同學、同事：
大學於<TIMEX2 VAL="2022-11-16TNI">昨晚</TIMEX2>接獲通知，一名工程學院研究生核酸檢測呈陽性。該生住在第三宿舍B座11樓，已接種3劑疫苗，最後一劑於<TIMEX2 VAL="2022-06">六月</TIMEX2>接種，<TIMEX2 VAL="PRESENT_REF">現時</TIMEX2>情況穩定。據其本人憶述，曾到訪的校內地點如下：
• <TIMEX2 VAL="2022-11-11">上星期五</TIMEX2>：科學館LG23室，出席導修課，同班18人；
• <TIMEX2 VAL="2022-11-14">11月14日</TIMEX2>：<TIMEX2 VAL="2022-11-14TMO">上午</TIMEX2>在圖書館4樓自修，<TIMEX2 VAL="2022-11-14T13:00">下午1時</TIMEX2>到學生飯堂用膳，逗留<TIMEX2 VAL="PT45M">約45分鐘</TIMEX2>；
• <TIMEX2 VAL="2022-11-15">11月15日</TIMEX2>：乘搭2號校巴往體育館，<TIMEX2 VAL="2022-11-15TNI">當晚</TIMEX2>開始喉嚨痛。
物業管理處已按衞生防護中心指引徹底消毒上述地方。圖書館4樓<TIMEX2 VAL="2022-11-17">今天</TIMEX2>暫停開放，<TIMEX2 VAL="2022-11-18T08:30">明早8時半</TIMEX2>重開，其他樓層不受影響。原定<TIMEX2 VAL="2022-11-19">星期六</TIMEX2>舉行的宿舍高桌晚宴改於<TIMEX2 VAL="2022-12-03">下月3日</TIMEX2>舉行，已購票者毋須重新登記。
同層宿生須連續<TIMEX2 VAL="P5D">五天</TIMEX2>進行快速抗原測試，並於<TIMEX2 VAL="XXXX-XX-XXT10:00">每日上午10時</TIMEX2>前上載結果。測試包可到宿舍大堂領取，每人限取5盒。如有查詢，請致電內線6422。
大學保健處</TEXT></DOC>
</DOCS>
