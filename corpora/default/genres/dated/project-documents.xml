<DOCS>
<DOC><DOCID>project-documents-1</DOCID><DATE_TIME>2023-08-11</DATE_TIME>
<TEXT>会员中台项目周报
填报人：许静　填报日期：<TIMEX2 VAL="2023-08-11">2023-08-11</TIMEX2>　整体状态：黄灯
一、<TIMEX2 VAL="2023-W32">本周</TIMEX2>进展
1. 积分模块v2.3.1于<TIMEX2 VAL="2023-08-08">周二</TIMEX2>提测，用例共412条，已执行287条，通过率91%，比<TIMEX2 VAL="2023-W31">上周</TIMEX2>提高6个百分点。
2. <TIMEX2 VAL="2023-08-09TNI">周三晚上</TIMEX2>完成第一轮压测，峰值3200 QPS，数据库连接池被打满，<TIMEX2 VAL="2023-08-10">第二天</TIMEX2>调参后复测通过。
3. 历史数据清洗完成80%。<TIMEX2 VAL="2019">2019年</TIMEX2>以前注册的会员约有14万条缺少手机号，处理口径待业务确认。
二、问题与风险
短信供应商的接口原定<TIMEX2 VAL="2023-07">7月底</TIMEX2>交付，<TIMEX2 VAL="PRESENT_REF">至今</TIMEX2>只给了文档，对方答复最晚<TIMEX2 VAL="2023-08-16">16号</TIMEX2>提供测试环境。若再推迟，联调将顺延<TIMEX2 VAL="P1W">一周</TIMEX2>。
另有2名外包测试人员合同到期，续签流程卡在采购部，安卓端的兼容性测试暂时只能覆盖8款主流机型。
三、<TIMEX2 VAL="2023-W33">下周</TIMEX2>计划
事项	负责人	完成时间
修复P1缺陷（9个）	高翔	<TIMEX2 VAL="2023-08-15">周二</TIMEX2>
门店端操作培训	李蔓	<TIMEX2 VAL="2023-08-17TAF">周四下午</TIMEX2>
上线方案评审	许静	<TIMEX2 VAL="2023-08-18">8月18日</TIMEX2>
四、需协调事项
正式切换暂定<TIMEX2 VAL="2023-09-05T23:00">9月5日23:00</TIMEX2>至<TIMEX2 VAL="2023-09-06T04:00">次日4:00</TIMEX2>，需运维安排2人值守。另，站会仍为<TIMEX2 VAL="XXXX-XX-XXT09:30">每天9:30</TIMEX2>，地点改到1208会议室。</TEXT></DOC>
<DOC><DOCID>project-documents-2</DOCID>
<TEXT>南湖片区雨污分流改造工程实施方案
一、项目背景
片区管网大多建于<TIMEX2 VAL="198">上世纪80年代</TIMEX2>，管径偏小，混接点多达136处。<TIMEX2 VAL="2020-07">2020年7月</TIMEX2>的强降雨造成9个小区积水，<TIMEX2 VAL="2020">当年年底</TIMEX2>，该项目被列入市级补短板清单。
二、建设内容
新建DN400—DN1200管道18.6公里，改造泵站1座，概算总投资1.42亿元，其中专项债券9000万元。
三、实施步骤
（一）前期准备阶段（<TIMEX2 VAL="2022-01">2022年1月</TIMEX2>—<TIMEX2 VAL="2022-03">3月</TIMEX2>）。完成管线探测和施工图审查，<TIMEX2 VAL="2022-02">2月底</TIMEX2>前发布招标公告。
（二）集中施工阶段（<TIMEX2 VAL="2022-04">4月</TIMEX2>—<TIMEX2 VAL="2023-06">次年6月</TIMEX2>）。分3个标段同步推进，先主干、后支管，单个路口围挡不超过<TIMEX2 VAL="P45D">45天</TIMEX2>。
（三）验收移交阶段（<TIMEX2 VAL="2023-07">2023年7月</TIMEX2>—<TIMEX2 VAL="2023-09">9月</TIMEX2>）。逐段开展内窥检测，<TIMEX2 VAL="2023-09-20">9月20日</TIMEX2>前完成竣工验收，质保期<TIMEX2 VAL="P2Y">两年</TIMEX2>。
四、保障措施
各标段<TIMEX2 VAL="XXXX-XX-25">每月25日</TIMEX2>报送进度，指挥部<TIMEX2 VAL="P3M">每季度</TIMEX2>考核一次。居民区附近<TIMEX2 VAL="XXXX-XX-XXT22:00">22时</TIMEX2>至<TIMEX2 VAL="XXXX-XX-XXT06:00">次日6时</TIMEX2>禁止机械作业；<TIMEX2 VAL="XXXX-SU">夏季</TIMEX2>施工应避开<TIMEX2 VAL="XXXX-XX-XXTMI">中午</TIMEX2>高温时段。学校门前的路段尽量安排在<TIMEX2 VAL="XXXX-WXX-WE">周末</TIMEX2>开挖，并保留不少于1.5米的人行通道。</TEXT></DOC>
<DOC><DOCID>project-documents-3</DOCID><DATE_TIME>2020-10-06</DATE_TIME>
<TEXT>門市POS系統汰換專案　時程說明（第3版）
文件編號：PM-2020-047　撰寫：資訊部 林佩君
壹、緣由
現行系統自<TIMEX2 VAL="2012">2012年</TIMEX2>啟用，原廠已宣布<TIMEX2 VAL="2021-06">明年6月</TIMEX2>終止維護。本案於<TIMEX2 VAL="2020-05">今年5月</TIMEX2>奉核，<TIMEX2 VAL="2020-07">7月</TIMEX2>完成議價，總經費新臺幣1,860萬元，涵蓋全臺74家門市。
貳、里程碑
項次	工作項目	起	迄	狀態
1	需求訪談	<TIMEX2 VAL="2020-08-03">8/3</TIMEX2>	<TIMEX2 VAL="2020-08-28">8/28</TIMEX2>	已完成
2	客製開發	<TIMEX2 VAL="2020-09-01">9/1</TIMEX2>	<TIMEX2 VAL="2020-11-13">11/13</TIMEX2>	落後5%
3	示範店試行	<TIMEX2 VAL="2020-12-01">12/1</TIMEX2>	<TIMEX2 VAL="2020-12-31">12/31</TIMEX2>	未開始
4	分區導入	<TIMEX2 VAL="2021-01-11">1/11</TIMEX2>	<TIMEX2 VAL="2021-03-26">3/26</TIMEX2>	未開始
參、本版異動
一、電子發票模組因規格變更，交付日由<TIMEX2 VAL="2020-10-16">10月16日</TIMEX2>延至<TIMEX2 VAL="2020-10-30">30日</TIMEX2>，不影響要徑。
二、營業部預估<TIMEX2 VAL="2021-02-12">春節前後</TIMEX2>來客量將達平時的1.8倍，該期間暫停換機。
三、各店換機一律於<TIMEX2 VAL="XXXX-XX-XXT22:00">晚上10點</TIMEX2>打烊後進行，每店<TIMEX2 VAL="PT3H">約3小時</TIMEX2>，<TIMEX2 VAL="XXXX-XX-XXTMO">隔天早上</TIMEX2>由工程師陪同開帳。
肆、待辦
<TIMEX2 VAL="2020-09-30">上週三</TIMEX2>會議決議增購的20台掃描器尚未請購，請總務於<TIMEX2 VAL="2020-10-08">本週四</TIMEX2>前送件。下次會議訂於<TIMEX2 VAL="2020-10-20T14:00">10月20日下午2點</TIMEX2>。</TEXT></DOC>
<DOC><DOCID>project-documents-4</DOCID>
<TEXT>监理月报（第14期）
工程名称：市第三中学新校区　合同编号：JL2017-0362
报告日期：<TIMEX2 VAL="2018-12-28">2018年12月28日</TIMEX2>
1 工程形象进度
<TIMEX2 VAL="2018-12">本月</TIMEX2>完成产值1136万元，较<TIMEX2 VAL="2018-11">上月</TIMEX2>减少22%。1号教学楼于<TIMEX2 VAL="2018-12-06">6日</TIMEX2>封顶，2号楼砌体施工至4层；体育馆钢构件<TIMEX2 VAL="2018-12-18">18日</TIMEX2>进场，<TIMEX2 VAL="2018-12-21">三天后</TIMEX2>开始吊装。因重污染天气预警，累计停工<TIMEX2 VAL="P7D">7天</TIMEX2>。
2 质量控制
见证取样46组，合格45组。<TIMEX2 VAL="2018-12-12TMO">12日上午</TIMEX2>巡视发现食堂二层3根框架柱有蜂窝，<TIMEX2 VAL="2018-12-12">当天</TIMEX2>签发第031号通知单，施工单位已于<TIMEX2 VAL="2018-12-15">15日</TIMEX2>整改完毕。现场<TIMEX2 VAL="XXXX-XX-XXTNI">夜间</TIMEX2>气温低于-5℃，已要求覆盖保温。
3 投资控制
工程自<TIMEX2 VAL="2017-11">去年11月</TIMEX2>开工以来累计支付9420万元，占合同价的58.3%。<TIMEX2 VAL="2018-10">10月份</TIMEX2>申报的两项变更仍在审核。
施工单位报审的钢筋、防水卷材等材料共17批次，其中1批SBS卷材厚度不足，已监督退场。
4 <TIMEX2 VAL="2019-01">下月</TIMEX2>工作重点
4.1 <TIMEX2 VAL="2019-01-10">1月10日</TIMEX2>组织1号楼主体结构验收。
4.2 督促总包在<TIMEX2 VAL="2019-01-25">25日</TIMEX2>前结清农民工工资。
4.3 审查停工值班方案。工地计划<TIMEX2 VAL="2019-02-20">正月十六</TIMEX2>复工，确保<TIMEX2 VAL="2019-08">明年8月</TIMEX2>交付使用。
总监理工程师：郑立群</TEXT></DOC>
<DOC><DOCID>project-documents-5</DOCID><DATE_TIME>2021-12-14</DATE_TIME>
<TEXT>省自然科学基金项目年度进展报告
项目名称：盐碱地苜蓿根际微生物群落的演替规律
批准号：2020JJ4186　资助金额：20万元
执行期：<TIMEX2 VAL="2020-07">2020年7月</TIMEX2>至<TIMEX2 VAL="2023-06">2023年6月</TIMEX2>
一、<TIMEX2 VAL="2021">本年度</TIMEX2>完成情况
课题组沿用<TIMEX2 VAL="2020-FA">去年秋天</TIMEX2>布设的24个小区，于<TIMEX2 VAL="2021-04">4月</TIMEX2>、<TIMEX2 VAL="2021-07">7月</TIMEX2>和<TIMEX2 VAL="2021-10">10月</TIMEX2>各采样一次，获得土样216份。取样均在<TIMEX2 VAL="XXXX-XX-XXT09:00">上午9点</TIMEX2>前完成，样品在4℃下保存不超过<TIMEX2 VAL="PT48H">48小时</TIMEX2>。测序结果显示，种植区细菌多样性显著高于对照（P&lt;0.05），表层含盐量比<TIMEX2 VAL="2020">上年</TIMEX2>下降0.8g/kg。<TIMEX2 VAL="2021-09">9月</TIMEX2>投出论文1篇，<TIMEX2 VAL="2021-11">上个月</TIMEX2>收到修改意见。
二、存在的问题
<TIMEX2 VAL="2021-08">8月中旬</TIMEX2>试验地被淹，3个小区缺苗严重，只能等到<TIMEX2 VAL="2022-SP">明年春季</TIMEX2>补播。质谱仪故障也使代谢物测定推迟了<TIMEX2 VAL="P2M">两个多月</TIMEX2>。
三、下一步计划
<TIMEX2 VAL="2022-H1">2022年上半年</TIMEX2>完成功能菌株的分离鉴定，<TIMEX2 VAL="2022-H2">下半年</TIMEX2>开展盆栽回接试验，<TIMEX2 VAL="2022-11">11月</TIMEX2>前提交专利申请1件。参与课题的硕士生将于<TIMEX2 VAL="2023">后年</TIMEX2>毕业，届时一并整理结题材料。
四、经费使用
已支出11.36万元，其中测试费6.2万元、差旅费1.9万元，结余转入<TIMEX2 VAL="2022">下一年度</TIMEX2>。</TEXT></DOC>
<DOC><DOCID>project-documents-6</DOCID><DATE_TIME>2025-03-24</DATE_TIME>
<TEXT>新品发布会执行手册 V1.4
一、基本信息
时间：<TIMEX2 VAL="2025-04-12">4月12日</TIMEX2>（<TIMEX2 VAL="2025-04-12">周六</TIMEX2>）
地点：会展中心3号馆，面积2400㎡，预计到场600人，其中媒体80家。
二、流程
时间	环节	对接人
<TIMEX2 VAL="2025-04-12T08:30">08:30</TIMEX2>	设备复检、安保到岗	老周
<TIMEX2 VAL="2025-04-12T10:00">10:00</TIMEX2>	带妆彩排	阿敏
<TIMEX2 VAL="2025-04-12T13:30">13:30</TIMEX2>	嘉宾签到	小唐
<TIMEX2 VAL="2025-04-12T14:30">14:30</TIMEX2>	主题演讲（<TIMEX2 VAL="PT40M">40分钟</TIMEX2>）	品牌部
<TIMEX2 VAL="2025-04-12T18:00">18:00</TIMEX2>	答谢晚宴，共22桌	行政部
搭建方<TIMEX2 VAL="2025-04-11TMO">前一天早上</TIMEX2>进馆，主屏比例为32:9，视频请按7680×2160输出。撤场须在<TIMEX2 VAL="2025-04-13TMI">13日中午</TIMEX2>前结束，超时按场馆标准另行计费。
三、筹备进度
场地定金已于<TIMEX2 VAL="2025-03-21">上周五</TIMEX2>支付。邀请函<TIMEX2 VAL="2025-03-25">明天</TIMEX2>下厂印刷，<TIMEX2 VAL="2025-03">月底</TIMEX2>前寄出。样机<TIMEX2 VAL="PRESENT_REF">目前</TIMEX2>只到了12台，其余18台工厂承诺<TIMEX2 VAL="2025-04-04">清明节</TIMEX2>后发货。演讲稿第二版请各部门在<TIMEX2 VAL="2025-03-26">周三</TIMEX2>下班前反馈意见。
预算总额86万元，已签合同61.5万元。伴手礼按650份准备，单价控制在120元以内；直播采用4机位，另备一条500M专线。
四、注意事项
<TIMEX2 VAL="2024">去年</TIMEX2>的发布会因为只开了2条签到通道，开场晚了<TIMEX2 VAL="PT15M">一刻钟</TIMEX2>，这次增加到6条。场馆周边<TIMEX2 VAL="XXXX-WXX-WE">周末</TIMEX2>停车紧张，工作人员一律乘地铁7号线前往。</TEXT></DOC>
<DOC><DOCID>project-documents-7</DOCID><DATE_TIME>2019-05-17</DATE_TIME>
<TEXT>ERP二期上线问题跟踪（财务组）
更新人：曹颖
#1027 应付暂估重复入账
级别：高　状态：已关闭
<TIMEX2 VAL="2019-05-06">5月6日</TIMEX2>月结时发现，涉及<TIMEX2 VAL="2019-04">4月</TIMEX2>凭证38张，金额合计216.4万元。原因是接口超时后重复推送。顾问<TIMEX2 VAL="2019-05-08">8日</TIMEX2>提供补丁，<TIMEX2 VAL="2019-05-08TNI">当晚</TIMEX2>部署，观察<TIMEX2 VAL="P1W">一周</TIMEX2>未再出现。
#1033 固定资产折旧差异
级别：中　状态：处理中
<TIMEX2 VAL="2016">2016年</TIMEX2>购入的一批模具，旧系统按<TIMEX2 VAL="P5Y">5年</TIMEX2>计提，导入时被误设成默认年限。<TIMEX2 VAL="2019-05-16">昨天</TIMEX2>已导出明细142条，计划<TIMEX2 VAL="2019-05-20">周一</TIMEX2>与资产会计逐条核对，赶在<TIMEX2 VAL="2019-05">本月</TIMEX2>结账前调整。
#1041 银企直连对账单延迟
级别：低　状态：待外部答复
正常情况下对账单应在<TIMEX2 VAL="XXXX-XX-XXT02:00">凌晨2点</TIMEX2>同步，<TIMEX2 VAL="2019-05-14">周二</TIMEX2>起却一直取不到数。银行称前置机证书过期，新证书需要<TIMEX2 VAL="P3D">3个工作日</TIMEX2>。在此期间由出纳手工下载，模板见共享盘03文件夹。
#1044 报销单审批流走错部门
级别：中　状态：待验证
调岗员工的成本中心未随人事系统更新，共影响17人、单据29张。已补充同步规则，请各费用会计在测试环境800账套中抽查。
备注：实施方驻场到<TIMEX2 VAL="2019-06-14">6月14日</TIMEX2>为止，之后转为远程支持。尚未提单的问题请尽快登记，不要只在群里说。</TEXT></DOC>
</DOCS>
