<DOC>
<DOCID>miscellany</DOCID>
<TEXT>
#今日份快乐# 和@小满不加糖 蹲了<TIMEX2>仨小时</TIMEX2>终于抢到票了啊啊啊，<TIMEX2>下周六</TIMEX2>工体见！！
//@三月的鱼:笑死，<TIMEX2>昨儿半夜</TIMEX2>刷到这条直接把室友吵醒了<TIMEX2>今早</TIMEX2>还被骂了一顿
转发+关注，<TIMEX2>6.18晚8点</TIMEX2>抽3位宝子送同款面霜～@微博抽奖平台 #618好物节#
@周末去哪儿 你们<TIMEX2>上礼拜</TIMEX2>推的那家店巨难吃，人均180还排了<TIMEX2>40多分钟</TIMEX2>，避雷
减脂打卡第8次｜空腹爬坡<TIMEX2>35min</TIMEX2>，比<TIMEX2>上周</TIMEX2>轻了0.6，<TIMEX2>明儿</TIMEX2>继续冲 #每日穿搭#
谁懂啊家人们，追了<TIMEX2>七年</TIMEX2>的团说散就散，我的青春一下子全没了#夏日限定#
亲，您的包裹<TIMEX2>11-03 14:26</TIMEX2>已到杭州转运中心了哦，预计<TIMEX2>1</TIMEX2>-<TIMEX2>2天</TIMEX2>派送，辛苦再等一下下
客户：我<TIMEX2>上个月二十几号</TIMEX2>就退货了钱呢？客服：这边帮您加急，<TIMEX2>48小时</TIMEX2>内给您回电
您这个套餐是59元/月，合约期<TIMEX2>24个月</TIMEX2>，<TIMEX2>次月1号</TIMEX2>生效，<TIMEX2>本月</TIMEX2>还是按原资费扣的哈
不好意思让您久等了，师傅<TIMEX2>今天</TIMEX2>单子排满了，给您改约<TIMEX2>后天上午9</TIMEX2>-<TIMEX2>11点</TIMEX2>行吗
尾号1930的卡账单日是<TIMEX2>每月5日</TIMEX2>，您<TIMEX2>这个月</TIMEX2>少还了12.50，所以产生了一点利息
这款支持<TIMEX2>7天</TIMEX2>无理由、<TIMEX2>一年</TIMEX2>只换不修，拍2件第二件半价，尺码建议拍大一号呢亲
被告人刘某因涉嫌盗窃于<TIMEX2>二〇一九年三月六日</TIMEX2>被刑事拘留，<TIMEX2>同月20日</TIMEX2>被逮捕，现羁押于县看守所。
利息以本金20万元为基数，自<TIMEX2>2021年8月20日</TIMEX2>起按<TIMEX2>一年</TIMEX2>期LPR计至实际清偿之日止。
不服本判决的，可于收到判决书的<TIMEX2>次日</TIMEX2>起<TIMEX2>十五日</TIMEX2>内递交上诉状，副本一式三份。
本院（2020）苏05民终2018号判决已认定，双方<TIMEX2>当时</TIMEX2>约定的月息二分并未实际履行。
原告诉称其案发<TIMEX2>当晚21时40分许</TIMEX2>途经解放路12号门前时被被告饲养的犬只咬伤。
决定对赵某执行有期徒刑<TIMEX2>一年零十个月</TIMEX2>，缓刑<TIMEX2>二年</TIMEX2>，并处罚金人民币二万元。
证券代码：002019 公告编号：2023-047 本公司股票自<TIMEX2>2023年7月4日</TIMEX2>（<TIMEX2>星期二</TIMEX2>）开市起复牌
股东可于<TIMEX2>9:15</TIMEX2>—<TIMEX2>9:25</TIMEX2>、<TIMEX2>9:30</TIMEX2>—<TIMEX2>11:30</TIMEX2>通过交易系统投票，议案3.01须逐项表决。
控股股东拟在公告披露<TIMEX2>15个交易日后</TIMEX2>的<TIMEX2>3个月</TIMEX2>内减持不超过2%，任意连续<TIMEX2>90日</TIMEX2>内不超1%。
报告期末应收账款较<TIMEX2>上年末</TIMEX2>增长31.07%，其中账龄<TIMEX2>1年</TIMEX2>以内的占八成，<TIMEX2>2</TIMEX2>至<TIMEX2>3年</TIMEX2>的已计提。
公司股价连续<TIMEX2>三个交易日</TIMEX2>涨幅偏离值累计超20%，经自查前期披露的信息无需更正。
议案《2022年年度报告》获9票同意，独董任期至第五届董事会届满时止，年度津贴8万。
医生你好，我<TIMEX2>大前天</TIMEX2>开始嗓子疼，吃了<TIMEX2>两天</TIMEX2>头孢不见好，<TIMEX2>夜里</TIMEX2>烧到38.5要紧吗
末次月经<TIMEX2>3.12</TIMEX2>，周期一般<TIMEX2>30天左右</TIMEX2>，这次推迟快<TIMEX2>十天</TIMEX2>了试纸还是一条杠怎么回事
宝宝8个月大，<TIMEX2>最近一个礼拜</TIMEX2>老是<TIMEX2>后半夜</TIMEX2>哭醒，奶量也少了一半，是缺钙吗？
男，46岁，痔疮<TIMEX2>好多年</TIMEX2>了，截石位3点、7点各有一个，<TIMEX2>前两天</TIMEX2>又出血，需要手术不
我妈吃降压药<TIMEX2>早上</TIMEX2>一片<TIMEX2>晚上</TIMEX2>半片，<TIMEX2>今儿</TIMEX2>量的150/95，头有一点点晕用不用加量
怀孕<TIMEX2>32周</TIMEX2>了，<TIMEX2>每天下午</TIMEX2>脚都肿，一按一个坑<TIMEX2>半天</TIMEX2>起不来，请问大夫正常么
患者因“反复胸闷<TIMEX2>3年余</TIMEX2>，加重<TIMEX2>2d</TIMEX2>”于<TIMEX2>2022-09-14 08:35</TIMEX2>入院，心率92次/分。
出院带药：阿司匹林100mg qd×<TIMEX2>14天</TIMEX2>；<TIMEX2>2周后</TIMEX2>门诊复查，<TIMEX2>每3</TIMEX2>~<TIMEX2>6个月</TIMEX2>查肝功，不适随诊。
入院后予抗感染治疗，术后<TIMEX2>第2日</TIMEX2>拔除引流管，T12椎体高度恢复可，切口II/甲愈合。
既往吸烟<TIMEX2>40余年</TIMEX2>，20支/日，已戒<TIMEX2>半年</TIMEX2>；<TIMEX2>10+年前</TIMEX2>行胆囊切除，否认结核病史。
查体见脐周压痛，疼痛评分6分，<TIMEX2>近1月</TIMEX2>体重下降约4kg，<TIMEX2>24h</TIMEX2>尿量1800ml。
五花肉冷水下锅焯<TIMEX2>两三分钟</TIMEX2>，加八角2个生抽一勺，转小火焖<TIMEX2>个把钟头</TIMEX2>再收汁
面团盖保鲜膜冷藏<TIMEX2>一宿</TIMEX2>，<TIMEX2>第二天早上</TIMEX2>回温后分成8份，烤箱180度中层<TIMEX2>18分钟</TIMEX2>
牛排每面煎<TIMEX2>90秒</TIMEX2>差不多五分熟，油温七成热时下锅，最后沿锅边淋一点黄油。
这坛泡菜<TIMEX2>夏天</TIMEX2>放<TIMEX2>三五天</TIMEX2>就能吃，<TIMEX2>冬天</TIMEX2>得<TIMEX2>十天半个月</TIMEX2>，中途千万别沾油。
月饼皮和馅按3:7分好，压模前撒一点干粉，先烤定型再刷蛋液，分两次刷更匀。
急招仓管2名，<TIMEX2>早8</TIMEX2><TIMEX2>晚6</TIMEX2>，月休<TIMEX2>4天</TIMEX2>，试用期<TIMEX2>1</TIMEX2>-<TIMEX2>3个月</TIMEX2>，13薪+年终奖，包午餐
<TIMEX2>2018.07</TIMEX2>-<TIMEX2>2021.03</TIMEX2> 某科技公司 后端开发，主导订单系统重构，日订单峰值200万
任职要求：本科及以上，<TIMEX2>3年</TIMEX2>以上B端产品经验，<TIMEX2>2025</TIMEX2>届可投，<TIMEX2>一周</TIMEX2>内到岗者优先
实习生<TIMEX2>每周</TIMEX2>至少出勤<TIMEX2>4天</TIMEX2>，200/天，能做满<TIMEX2>半年</TIMEX2>的有转正机会，朝九晚六不加班
<TIMEX2>2016/09</TIMEX2>～<TIMEX2>至今</TIMEX2>就读于某师范大学，大三时获国奖，CET-6 562分，普通话二级甲等
开场仅<TIMEX2>47秒</TIMEX2>客队10号便推射得手，主队直到下半场<TIMEX2>第78分钟</TIMEX2>才由替补中锋扳成1:1
末节还剩<TIMEX2>3.2秒</TIMEX2>，周明远底角三分绝杀，全场出战<TIMEX2>38分钟</TIMEX2>砍下27分11板。
她以<TIMEX2>2小时24分07秒</TIMEX2>冲线，比<TIMEX2>去年</TIMEX2>的赛会纪录快了<TIMEX2>将近一分钟</TIMEX2>，后半程几乎是独跑。
两队<TIMEX2>本周日晚19:35</TIMEX2>再战次回合，主队<TIMEX2>近两个月</TIMEX2>主场不败，上半时场均进1.2球。
伤停补时<TIMEX2>6分钟</TIMEX2>里双方再无建树，申城队时隔<TIMEX2>1092天</TIMEX2>重回榜首，领先第二名2分。
林寒闭关<TIMEX2>三载</TIMEX2>，出关那一刻，方圆百里灵气翻涌，<TIMEX2>半个时辰后</TIMEX2>方才平息。
“<TIMEX2>三日之后</TIMEX2>，<TIMEX2>午时三刻</TIMEX2>，我在断魂崖等你。”秋月白冷冷丢下一句，拂袖而去。
不过一炷香的工夫，那头<TIMEX2>万年</TIMEX2>玄龟便缩回潭底，众人一时间面面相觑，十分骇然。
重生回到<TIMEX2>十八年前</TIMEX2>，顾晚晚望着镜中的自己，上辈子欠她的，这一世都得还。
我到S城的<TIMEX2>那一年冬天</TIMEX2>，房东太太还健在，<TIMEX2>每日黄昏</TIMEX2>总坐在门槛上剥豆。
<TIMEX2>民国十四年的秋</TIMEX2>间，他忽而来了一封信，说是<TIMEX2>旧历九月初三</TIMEX2>便要动身往北平去了。
大约是<TIMEX2>四点半钟</TIMEX2>光景罢，车夫歇在茶馆门前，说<TIMEX2>今朝</TIMEX2>的生意是一点也没有。
伊<TIMEX2>昨夜</TIMEX2>又咳了<TIMEX2>大半夜</TIMEX2>，<TIMEX2>翌晨</TIMEX2>起来，脸色便同窗纸一般，我<TIMEX2>至今</TIMEX2>还记得。
- 你<TIMEX2>昨晚十点</TIMEX2>到<TIMEX2>十一点</TIMEX2>在哪儿 - 在家 我都说了八百遍了 不信你去问我太太
给我<TIMEX2>五分钟</TIMEX2> 就<TIMEX2>五分钟</TIMEX2> 要是我没出来 你就带着孩子先走 别回头
都过去了 杰克 那是<TIMEX2>二十年前</TIMEX2>的事了 你<TIMEX2>现在</TIMEX2>得往前看 明白吗
目标在你两点钟方向 距离三百米 炸弹还有<TIMEX2>30秒</TIMEX2>就炸了 快点过来
基于<TIMEX2>2005</TIMEX2>—<TIMEX2>2020年</TIMEX2>省级面板数据，采用双重差分法检验政策效应，结果在1%水平上显著。
样品经600 ℃煅烧<TIMEX2>4 h后</TIMEX2>比表面积达212 m2/g，循环2000次容量保持率为91.3%。
<TIMEX2>近三十年</TIMEX2>来研究区<TIMEX2>春季</TIMEX2>物候平均<TIMEX2>每10年</TIMEX2>提前<TIMEX2>2.4 d</TIMEX2>，年际波动与日照时数显著相关。
本文梳理晚清至<TIMEX2>20世纪30年代</TIMEX2>的报刊话语，以期为<TIMEX2>当下</TIMEX2>的现代性讨论提供参照。
升到22.04以后服务<TIMEX2>每隔几分钟</TIMEX2>就挂一次，日志里全是timeout，端口8080和2020都试过了
楼主<TIMEX2>19年</TIMEX2>买的本子，前阵子换了2080显卡，开机要<TIMEX2>一分多钟</TIMEX2>，有大佬知道咋回事吗
cron写的<TIMEX2>每天凌晨2点</TIMEX2>跑，结果<TIMEX2>昨天</TIMEX2>跑了两遍，根目录下多出一堆core文件
本帖最后由 夜半听风 于 <TIMEX2>2021-3-9 23:17</TIMEX2> 编辑，3楼的方法亲测有效，感谢分享
接口平时<TIMEX2>200ms</TIMEX2>就返回，<TIMEX2>周一</TIMEX2>早高峰能飙到<TIMEX2>8s</TIMEX2>，怀疑是工作线程拿不到连接
D2 <TIMEX2>早上7点半</TIMEX2>从日喀则出发，翻过5248米的垭口，<TIMEX2>傍晚</TIMEX2>到大本营刚好赶上日照金山
我们是<TIMEX2>国庆</TIMEX2>后去的，<TIMEX2>四天三晚</TIMEX2>人均2300，联票比单买划算，秋叶原逛<TIMEX2>一下午</TIMEX2>足够
博物馆<TIMEX2>周一</TIMEX2>闭馆，<TIMEX2>16:30</TIMEX2>停止入场，从2号口出来走<TIMEX2>十来分钟</TIMEX2>，过了三天门就是
<TIMEX2>十月中下旬</TIMEX2>的喀纳斯最美，不过山上冷得要命，月亮湾的日出值得等一等。
预计<TIMEX2>今天夜间</TIMEX2>到<TIMEX2>明天白天</TIMEX2>，我市多云转小雪，偏北风3到4级，最低气温-6℃。
市气象台<TIMEX2>12日16时20分</TIMEX2>发布暴雨橙色预警：<TIMEX2>未来3小时</TIMEX2>部分乡镇小时雨强可达50毫米。
台风中心<TIMEX2>今晨5时</TIMEX2>位于北纬21.3度，将以<TIMEX2>每小时</TIMEX2>15公里的速度北上，<TIMEX2>明日午后</TIMEX2>登陆。
<TIMEX2>8日08时</TIMEX2>至<TIMEX2>9日08时</TIMEX2>，江南北部有中到大雨，常年同期这里雨日只有<TIMEX2>3天</TIMEX2>。
<TIMEX2>明后两天</TIMEX2>气温继续走低，<TIMEX2>后天早晨</TIMEX2>为本轮过程最低点，<TIMEX2>下周初</TIMEX2>起逐步回升。
啊啊啊<TIMEX2>今晚八点</TIMEX2>直播间见！@十一月的肖邦 说好的福利别鸽，上回就等了<TIMEX2>一晚上</TIMEX2>
<TIMEX2>2024</TIMEX2>第一条微博，<TIMEX2>零点</TIMEX2>的烟花没拍到，只拍到前面大哥的后脑勺[允悲]
连上<TIMEX2>六天</TIMEX2>班的我<TIMEX2>此刻</TIMEX2>只想躺平，调休到底是谁发明的 #打工人的日常#
存个档，<TIMEX2>一年后的今天</TIMEX2>回来看看自己上岸没有，评论区的姐妹一起监督我
刷到<TIMEX2>三年前</TIMEX2>发的自拍，<TIMEX2>那时候</TIMEX2>脸是真的小，<TIMEX2>现在</TIMEX2>双下巴都快有三层了哈哈哈
查到您是<TIMEX2>前天晚上</TIMEX2>下的单，预售款付完尾款<TIMEX2>15天</TIMEX2>内发出，单号1120 0315请留存
麻烦您把路由器断电<TIMEX2>10秒钟</TIMEX2>再插上，等第二个灯常亮了再告诉我一下好吗
人工坐席服务时间为<TIMEX2>每日8:00</TIMEX2>-<TIMEX2>22:00</TIMEX2>，<TIMEX2>当前</TIMEX2>排队第12位，查询余额请按1
你们<TIMEX2>礼拜一</TIMEX2>说<TIMEX2>礼拜三</TIMEX2>，<TIMEX2>礼拜三</TIMEX2>又说<TIMEX2>下星期</TIMEX2>，我这都拖了小<TIMEX2>一个月</TIMEX2>了到底谁管
会员<TIMEX2>本月底</TIMEX2>到期，<TIMEX2>现在</TIMEX2>续年卡多送<TIMEX2>31天</TIMEX2>，连续包月的话首单只要9.9元哦
双方于<TIMEX2>2012年农历正月初八</TIMEX2>按习俗举行婚礼，<TIMEX2>次年冬</TIMEX2>生育一女，后因琐事分居<TIMEX2>至今</TIMEX2>。
仲裁委裁令公司支付<TIMEX2>2020年3月</TIMEX2>至<TIMEX2>同年11月</TIMEX2>间的二倍工资差额及未休年假<TIMEX2>5天</TIMEX2>的报酬。
经鉴定，伤者误工期<TIMEX2>180日</TIMEX2>、护理期<TIMEX2>60日</TIMEX2>，构成十级伤残，被告对上述三期无异议。
借条载明“<TIMEX2>年底</TIMEX2>前还清”，但上诉人迟至起诉<TIMEX2>前一日</TIMEX2>才首次催讨，其第二点理由不能成立。
监控显示<TIMEX2>0时52分</TIMEX2>至<TIMEX2>1时07分</TIMEX2>，孙某先后三次进入3号库房，搬走五粮液12箱。
本次权益分派股权登记日为：<TIMEX2>2022年6月15日</TIMEX2>，每10股派1.20元，除息日另行通知。
预计<TIMEX2>2023年1</TIMEX2>-<TIMEX2>6月</TIMEX2>归母净利润为1,950万元–2,020万元，<TIMEX2>上年同期</TIMEX2>为亏损。
“21华兴01”期限为<TIMEX2>5年</TIMEX2>，附<TIMEX2>第3年末</TIMEX2>投资者回售选择权，票面利率3.85%，按年付息。
公司<TIMEX2>最近一个会计年度</TIMEX2>经审计净资产为负，<TIMEX2>最近十二个月</TIMEX2>累计担保额为4.6亿元。
申购资金于T日冻结，网下获配股份限售<TIMEX2>6个月</TIMEX2>，自上市<TIMEX2>首日</TIMEX2>起算，敬请注意风险。
种完牙<TIMEX2>第四天</TIMEX2>了还是一跳一跳地疼，<TIMEX2>昨天下半夜</TIMEX2>疼醒两回，是不是感染了呀
<TIMEX2>这半年多</TIMEX2>老失眠，躺下<TIMEX2>一两个钟头</TIMEX2>睡不着，<TIMEX2>三四点</TIMEX2>又醒，褪黑素吃了没啥用
空腹血糖6.8，餐后<TIMEX2>两小时</TIMEX2>11.2，<TIMEX2>去年</TIMEX2>体检还是5.9，这算糖尿病前期还是确诊了
孩子<TIMEX2>上上周</TIMEX2>得的甲流，<TIMEX2>这两天</TIMEX2>又咳，白细胞12.5，中性粒偏高，能打百日咳疫苗吗
患者入院前<TIMEX2>5小时</TIMEX2>无诱因突发右侧肢体无力，持续<TIMEX2>约20min</TIMEX2>缓解，NIHSS评分2分。
分别于<TIMEX2>2021.4.8</TIMEX2>、<TIMEX2>4.29</TIMEX2>行第1、2周期化疗，末次复查CA199 20.15U/ml。
嘱卧床<TIMEX2>6周</TIMEX2>，<TIMEX2>三月</TIMEX2>内避免负重，<TIMEX2>隔日</TIMEX2>换药，<TIMEX2>每周二上午</TIMEX2>至骨科专家门诊随访。
初潮14岁，经期<TIMEX2>5</TIMEX2>-<TIMEX2>7天</TIMEX2>，绝经<TIMEX2>8年</TIMEX2>，孕2产1，<TIMEX2>半月前</TIMEX2>无意中扪及左乳肿物。
银耳提前<TIMEX2>一晚</TIMEX2>泡发撕小朵，高压锅上汽后压<TIMEX2>25 分钟</TIMEX2>，出锅前<TIMEX2>5分钟</TIMEX2>再放枸杞
腌够<TIMEX2>二十来天</TIMEX2>蛋黄才出油，着急的话<TIMEX2>第15天</TIMEX2>先捞一个煮了尝尝，盐和水1:4
冬瓜去皮切厚片，夏枯草15克，春笋两根，水开后下锅，滚上<TIMEX2>一刻钟</TIMEX2>即可。
蛋白分三次加糖打到九分发，150度烤<TIMEX2>50分</TIMEX2>转170度再烤<TIMEX2>10分</TIMEX2>，出炉马上倒扣
门店导购两班倒，做<TIMEX2>六天</TIMEX2>休<TIMEX2>一天</TIMEX2>，<TIMEX2>每月15号</TIMEX2>准时发薪，满<TIMEX2>一年</TIMEX2>享带薪年假
本人从事财务工作<TIMEX2>八年有余</TIMEX2>，熟悉月结、年审和汇算清缴，<TIMEX2>下月初</TIMEX2>可到岗。
简历请于<TIMEX2>本周五18点</TIMEX2>前发至hr邮箱，初试定在<TIMEX2>3月中旬</TIMEX2>，未通过者不另行通知
<TIMEX2>17年</TIMEX2>毕业后在深圳干了<TIMEX2>两年半</TIMEX2>运营，中间gap<TIMEX2>大半年</TIMEX2>，期望月薪15-20K
<TIMEX2>第63分钟</TIMEX2>和<TIMEX2>第71分钟</TIMEX2>，9号<TIMEX2>8分钟</TIMEX2>内连入两球，半场0-2落后的主队起死回生。
首盘鏖战<TIMEX2>72分钟</TIMEX2>，抢七7-5，次盘她一度被逼出三个盘点，所幸一一化解。
这是球队自<TIMEX2>1998年</TIMEX2>后首进四强，半决赛将在<TIMEX2>北京时间周四凌晨3时</TIMEX2>打响。
排位赛他做出<TIMEX2>1分29秒708</TIMEX2>，比队友慢<TIMEX2>0.3秒</TIMEX2>，<TIMEX2>明天</TIMEX2>正赛只能从第五位发车。
老者掐指一算，<TIMEX2>千余年前</TIMEX2>那场大战之后，此界已有<TIMEX2>数百载</TIMEX2>无人飞升了。
<TIMEX2>次日卯时</TIMEX2>，丫鬟春桃和秋菊便来催，说老夫人<TIMEX2>今儿个</TIMEX2>要去庙里上香。
陆总看了眼腕表：“给你<TIMEX2>十秒</TIMEX2>考虑，<TIMEX2>明早九点</TIMEX2>，民政局门口，过时不候。”
<TIMEX2>这几日</TIMEX2>天气很坏，我总是闷在寓里，<TIMEX2>前日</TIMEX2>托人买的洋油也不见送来。
祖父死的<TIMEX2>那年</TIMEX2>，我才七岁；<TIMEX2>如今</TIMEX2>算来，已是<TIMEX2>三十多个年头</TIMEX2>了，坟上的树想已合抱。
<TIMEX2>廿六日</TIMEX2>，晴。<TIMEX2>午后</TIMEX2>往琉璃厂购旧书二册，又有客来，谈至<TIMEX2>十一时顷</TIMEX2>始去。
长官 我们<TIMEX2>一刻钟前</TIMEX2>就跟丢了 他的车最后出现在九号公路的加油站附近
你迟到了<TIMEX2>整整一个钟头</TIMEX2> 我发誓<TIMEX2>下个星期天</TIMEX2>绝不会了 再给我一次机会
前情提要 第三季第12集 字幕由十月字幕组翻译 仅供学习请勿商用
晚安宝贝 <TIMEX2>明天一早</TIMEX2>爸爸就回来 到时候我们去看外婆 好不好
纳入<TIMEX2>2018年1月</TIMEX2>—<TIMEX2>2021年12月</TIMEX2>收治的126例，中位随访<TIMEX2>27.5个月</TIMEX2>，<TIMEX2>3年</TIMEX2>生存率为68%。
小鼠<TIMEX2>每天</TIMEX2>灌胃1次，连续<TIMEX2>28 d</TIMEX2>，于末次给药<TIMEX2>12 h后</TIMEX2>取血，采用五点取样法测定。
针对长短时记忆网络实时性不足的问题，提出一种分时调度方法，单帧耗时降至<TIMEX2>18 ms</TIMEX2>。
证书<TIMEX2>下个月3号</TIMEX2>过期，自动续期从<TIMEX2>上周四</TIMEX2>起一直报1045，Ubuntu 20.04，求指点
编译一次<TIMEX2>四十多分钟</TIMEX2>，换成VS2019以后快了一半，内存16G的别开太多线程
token有效期设的<TIMEX2>7200秒</TIMEX2>，可用户反馈不到<TIMEX2>半小时</TIMEX2>就掉线，时区也查过没问题
<TIMEX2>头天晚上</TIMEX2>在西宁住，<TIMEX2>转天</TIMEX2>包车走环线，全程2000公里出头，司机<TIMEX2>一天</TIMEX2>收600
轮渡<TIMEX2>每20分钟</TIMEX2>一班，末班<TIMEX2>晚上九点四十</TIMEX2>，我们在八一路吃完沙茶面差点没赶上
<TIMEX2>今天白天</TIMEX2>晴间多云，入夜后有轻雾，<TIMEX2>下半夜</TIMEX2>到<TIMEX2>明晨</TIMEX2>局地能见度不足500米。
<TIMEX2>上月</TIMEX2>全省平均气温18.2℃，为<TIMEX2>1961年</TIMEX2>以来同期第三高，<TIMEX2>本旬</TIMEX2>降水仍将偏少两成。
感谢@七月的风铃 送的手账本，<TIMEX2>七月</TIMEX2>的计划总算有地方写了，比心比心
回复@今天也想吃火锅:我<TIMEX2>今天</TIMEX2>真吃了，俩人干掉八盘肉，撑到扶墙出门
恭喜 @星期五的猫 @明天不上班 两位中奖，请在<TIMEX2>周五</TIMEX2>前私信收货地址
//@凌晨四点的海:同款失眠 //@阿Ken:<TIMEX2>凌晨四点</TIMEX2>还在改PPT的举个手
#每日一善# 帮楼下奶奶搬了两袋米，她说<TIMEX2>每天</TIMEX2>爬六楼膝盖实在受不了
#今日穿搭# 灰卫衣配半裙，<TIMEX2>今日</TIMEX2>气温只有9度，出门就后悔了 @春天小卖部
据@今日临江 消息，二桥<TIMEX2>今晚</TIMEX2>封闭施工，要过江的朋友记得绕一下路
图源@去年夏天_ 侵删，这组是<TIMEX2>去年夏天</TIMEX2>在青岛拍的，调色真的绝了
楼上“午夜飞行”说得对，我也是<TIMEX2>午夜</TIMEX2>跑批的时候才复现，别的时候好好的
本片由四月工作室译制 校对 小冬 时间轴 阿九 <TIMEX2>四月</TIMEX2>起不再更新
该事实已由（2018）京01民初356号判决确认，被告于<TIMEX2>2018年底</TIMEX2>前分文未付。
申请人依据(2021)粤0304执1987号裁定，请求解除对涉案房屋<TIMEX2>三年</TIMEX2>的查封。
另案（2019）浙民再44号与本案当事人不同，原审未予采纳并无不当。
自本公告发布之日起<TIMEX2>3个交易日后</TIMEX2>，张某可通过大宗交易减持不超过120万股。
赎回款一般在<TIMEX2>两个交易日后</TIMEX2>到账，<TIMEX2>10个自然日后</TIMEX2>仍未收到的请联系管理人。
退款已提交，<TIMEX2>5个工作日后</TIMEX2>还没到的话您再找我，<TIMEX2>日后</TIMEX2>有问题也随时联系哈
娃<TIMEX2>下午</TIMEX2>烧到39.2，喂了美林退到37.8，<TIMEX2>半夜</TIMEX2>又上到38.6，要不要去急诊啊
体温一直在37.3到37.5之间晃，都<TIMEX2>一个多星期</TIMEX2>了，血常规也查不出毛病
上次月经是<TIMEX2>10.26</TIMEX2>来的，<TIMEX2>11.8</TIMEX2>同房，<TIMEX2>11.30</TIMEX2>测到浅印，大概啥时候能做B超
我<TIMEX2>5.17</TIMEX2>做的胃镜，<TIMEX2>5.22</TIMEX2>出的病理，上面写息肉0.5，请问严重不严重
患者于<TIMEX2>2020.12.3</TIMEX2>、<TIMEX2>12.24</TIMEX2>及<TIMEX2>2021.1.15</TIMEX2>输注三次，血红蛋白由7.8升至10.2。
肛门镜见膝胸位5点、11点黏膜隆起，定于<TIMEX2>明日9点</TIMEX2>在腰麻下行套扎术。
宫颈3点、6点、12点处各取活检一块，纱布压迫，嘱<TIMEX2>24h后</TIMEX2>自行取出。
这个药是<TIMEX2>早上</TIMEX2>两粒<TIMEX2>中午</TIMEX2>一粒<TIMEX2>晚上</TIMEX2>两粒吗，盒子上的字被我撕掉了看不清
主诉：发热伴咳嗽<TIMEX2>3d</TIMEX2>，气促<TIMEX2>6h</TIMEX2>。外院予头孢曲松2g静滴<TIMEX2>2d</TIMEX2>，效果欠佳。
高血压病史<TIMEX2>20+年</TIMEX2>，<TIMEX2>5+年前</TIMEX2>植入支架1枚，<TIMEX2>1+月前</TIMEX2>自行停用氯吡格雷。
完善<TIMEX2>24h</TIMEX2>动态心电图及3D重建，<TIMEX2>48h</TIMEX2>内未再发作，<TIMEX2>7d后</TIMEX2>拆线，尿蛋白2+。
幼苗经4 ℃处理<TIMEX2>6 h</TIMEX2>、<TIMEX2>12 h</TIMEX2>和<TIMEX2>3 d</TIMEX2>，花期较对照推迟<TIMEX2>5.6 d</TIMEX2>，株高降低12%。
椭圆机<TIMEX2>40min</TIMEX2>+拉伸<TIMEX2>10min</TIMEX2>，平板撑了<TIMEX2>75s</TIMEX2>，<TIMEX2>今天</TIMEX2>的我也是很努力了
首屏从<TIMEX2>3.5s</TIMEX2>优化到<TIMEX2>800ms</TIMEX2>，测试机是iPhone 6s，再往下就抠不动了
ping网关只要<TIMEX2>2ms</TIMEX2>，一到外网就<TIMEX2>300ms</TIMEX2>起步，sleep <TIMEX2>5s</TIMEX2>再重试也没用
虾仁下锅滑<TIMEX2>20秒</TIMEX2>变色就捞，青菜烫<TIMEX2>15秒</TIMEX2>过凉水，这样炒出来才脆生
鸡翅空气炸锅200度炸<TIMEX2>12分</TIMEX2>翻面再炸<TIMEX2>8分</TIMEX2>，我给这个懒人做法打9分
一面煎<TIMEX2>40秒</TIMEX2>，转一下锅再煎，蛋黄七分熟的时候撒点黑胡椒就行了
双休不打卡，告别朝九晚五，入职满<TIMEX2>半年</TIMEX2>调薪一次，另有年度体检和下午茶
说是朝八晚五，其实<TIMEX2>天天</TIMEX2>拖到<TIMEX2>七点多</TIMEX2>，面试的时候可一个字都没提
保安岗<TIMEX2>早7点</TIMEX2>到<TIMEX2>晚7点</TIMEX2>，包吃住，年龄55以下，干满<TIMEX2>三个月</TIMEX2>补500
<TIMEX2>一个时辰后</TIMEX2>，丹炉终于不再震动，他又调息了<TIMEX2>两个时辰</TIMEX2>才敢开盖。
<TIMEX2>七日之后</TIMEX2>便是宗门大比，少年握紧了拳，<TIMEX2>三日之前</TIMEX2>那一掌他可没忘。
<TIMEX2>半月之后</TIMEX2>，商队抵达北境，而方才还晴朗的天，忽地压下黑云来。
这株<TIMEX2>万年</TIMEX2>雪参可抵<TIMEX2>百年</TIMEX2>苦修，便是那遗臭万年的魔头见了也要眼红。
<TIMEX2>小半个时辰前</TIMEX2>还有人见过表小姐，怎么<TIMEX2>一刻钟后</TIMEX2>连包袱都不见了？
盖上盖子焖上<TIMEX2>一刻钟</TIMEX2>，再晾上<TIMEX2>一两个小时</TIMEX2>，等凉透了切片才不会散
麻烦您等下<TIMEX2>两三分钟</TIMEX2>我查一下，系统里显示您<TIMEX2>一刻钟前</TIMEX2>刚提交过一次
趴下<TIMEX2>半个钟头</TIMEX2>就腰疼，坐下<TIMEX2>一两分钟</TIMEX2>腿又麻，片子说是腰4腰5突出
注意 九点钟方向有狙击手 我们<TIMEX2>九点钟</TIMEX2>必须撤到河对岸 听到请回答
敌机在六点钟方位 咬得很紧 油只够再飞<TIMEX2>十分钟</TIMEX2>了 请求返航
老黄历了，1080显卡和2060现价差不多，我那块2070是<TIMEX2>2019</TIMEX2>买的还在用
<TIMEX2>周二</TIMEX2>早高峰地铁又趴窝，<TIMEX2>周五</TIMEX2>晚高峰更离谱，我在站台上站了<TIMEX2>半小时</TIMEX2>
酒店<TIMEX2>周日</TIMEX2>早餐到<TIMEX2>十点半</TIMEX2>，<TIMEX2>周六</TIMEX2>晚场的演出得另买票，学生证打七折
机票<TIMEX2>春节</TIMEX2>后便宜一半，我们<TIMEX2>元旦</TIMEX2>前就订好了，<TIMEX2>中秋</TIMEX2>后去人也不多
客队23号<TIMEX2>5分钟</TIMEX2>里连吃两张黄牌，替补上来的7号<TIMEX2>90秒后</TIMEX2>就送出助攻。
<TIMEX2>本旬前期</TIMEX2>多阴雨，<TIMEX2>下旬</TIMEX2>转晴，<TIMEX2>上一旬</TIMEX2>的累计雨量已比常年偏多四成。
<TIMEX2>下午三时顷</TIMEX2>，校役送进一张名片来，我正在改卷子，只得搁下笔出去。
#五月天演唱会# 抢了<TIMEX2>三天</TIMEX2>一张没有，黄牛开价2880，<TIMEX2>五月</TIMEX2>的快乐没了
刚下班，<TIMEX2>十一点四十</TIMEX2>的末班车上就我一个人，司机师傅还跟我说了句晚安
姐妹们<TIMEX2>双十二</TIMEX2>别乱囤！我<TIMEX2>前年</TIMEX2>买的洗衣液到<TIMEX2>现在</TIMEX2>还没用完[裂开]
爷青回！<TIMEX2>08年</TIMEX2>守着电视看的剧居然要拍续集，定档<TIMEX2>明年</TIMEX2>暑期，蹲一个
倒计时<TIMEX2>100天</TIMEX2>！<TIMEX2>每晚</TIMEX2>刷题到<TIMEX2>1点</TIMEX2>，求求了让我一战上岸吧 #考研人#
宽带<TIMEX2>昨天中午</TIMEX2>断到<TIMEX2>现在</TIMEX2>，报修三回了，每回都说<TIMEX2>两小时</TIMEX2>内上门，人呢？
您的航班MU2015原定<TIMEX2>14:05</TIMEX2>起飞，现延误至<TIMEX2>16:40</TIMEX2>，可免费改签一次
这张券<TIMEX2>今天24点</TIMEX2>就失效了哈，满199减30，过期的话是没办法补发的呢
保修是从签收<TIMEX2>第二天</TIMEX2>算起的，您这台已经过保<TIMEX2>20来天</TIMEX2>，换屏要收380
取件码8-2-1024，柜子免费存<TIMEX2>18小时</TIMEX2>，超时<TIMEX2>每12小时</TIMEX2>收5毛，3块封顶
合同约定租期<TIMEX2>五年</TIMEX2>，租金<TIMEX2>每半年</TIMEX2>一付，逾期按日万分之五计付违约金。
罪犯吴某服刑期间获表扬4次，准予减刑<TIMEX2>七个月</TIMEX2>，刑期至<TIMEX2>2026年2月9日</TIMEX2>止。
证人称事发<TIMEX2>前一晚</TIMEX2>曾听见二人争吵，但对具体时间前后陈述不一，不予采信。
被告可于<TIMEX2>每月第二个周六</TIMEX2>探望婚生子，抚养费<TIMEX2>每月</TIMEX2>1500元付至其十八周岁。
公司将于<TIMEX2>5月12日</TIMEX2>（<TIMEX2>周五</TIMEX2>）<TIMEX2>15:00</TIMEX2>-<TIMEX2>16:30</TIMEX2>召开业绩说明会，欢迎提问。
截至<TIMEX2>本月10日</TIMEX2>收盘，已回购2,018,600股，最高成交价12.31元，最低9.18元。
本员工持股计划存续期<TIMEX2>48个月</TIMEX2>，分三期解锁，考核年度为<TIMEX2>2024</TIMEX2>-<TIMEX2>2026年</TIMEX2>。
请公司在<TIMEX2>五个交易日</TIMEX2>内回函，说明<TIMEX2>第四季度</TIMEX2>收入占<TIMEX2>全年</TIMEX2>六成的合理性。
脸上的痘打<TIMEX2>去年秋天</TIMEX2>起就没断过，异维A酸吃了<TIMEX2>俩月</TIMEX2>，嘴唇干得不行
被猫抓了超过<TIMEX2>24小时</TIMEX2>还能打疫苗吗，<TIMEX2>大前年</TIMEX2>打过五针，这次只破了一点皮
老人<TIMEX2>这一周</TIMEX2>吃得很少，<TIMEX2>白天</TIMEX2>睡<TIMEX2>夜里</TIMEX2>闹，总喊回家，该挂哪个科
术后<TIMEX2>当日</TIMEX2>返回病房，<TIMEX2>次晨</TIMEX2>进流食，住院共<TIMEX2>9天</TIMEX2>，出院时一般情况可。
华法林<TIMEX2>每晚</TIMEX2>3mg，<TIMEX2>头两周</TIMEX2><TIMEX2>每3天</TIMEX2>测一次INR，目标2.0-3.0，勿自行增减。
糯米泡<TIMEX2>4个小时</TIMEX2>以上，<TIMEX2>端午</TIMEX2>前包好冻起来，吃的时候不用解冻直接煮
青梅酒封口后放阴凉处，<TIMEX2>仨月</TIMEX2>能喝，放到<TIMEX2>来年春天</TIMEX2>味道更醇，冰糖别少于一半
<TIMEX2>立冬</TIMEX2>后的萝卜最甜，切条晒<TIMEX2>两天</TIMEX2>，揉盐装坛，<TIMEX2>腊月</TIMEX2>里正好下粥。
<TIMEX2>2015.9</TIMEX2>—<TIMEX2>2019.6</TIMEX2> 会计学本科，GPA 3.7/4.0，连续<TIMEX2>三年</TIMEX2>获一等奖学金
招暑假工，<TIMEX2>7月初</TIMEX2>做到<TIMEX2>8月25</TIMEX2>，时薪22，日结周结都行，夜班另有补贴
合同<TIMEX2>三年</TIMEX2>一签，<TIMEX2>每年4月</TIMEX2>和<TIMEX2>10月</TIMEX2>两次晋升窗口，年薪30-45万，弹性上下班
加时赛<TIMEX2>最后两分钟</TIMEX2>他连得7分，<TIMEX2>四天</TIMEX2>里的第三场比赛，全队都已跑不动了。
老将因伤将缺阵<TIMEX2>4</TIMEX2>到<TIMEX2>6周</TIMEX2>，最快<TIMEX2>下月中旬</TIMEX2>复出，他的合同<TIMEX2>明夏</TIMEX2>到期。
女子4×100米接力她们跑出<TIMEX2>42秒71</TIMEX2>，把尘封<TIMEX2>11年</TIMEX2>的纪录提高了<TIMEX2>0.08秒</TIMEX2>。
系统提示：新手保护还剩<TIMEX2>71小时59分</TIMEX2>，宿主<TIMEX2>当前</TIMEX2>等级3级，请尽快完成任务。
那是光绪末年的事，镇上还没有电灯，一到<TIMEX2>晚间</TIMEX2>，街上便黑得怕人。
母亲说，<TIMEX2>明年</TIMEX2>开春再看罢；然而<TIMEX2>第二年的清明</TIMEX2>过了，也终于没有人提起。
他在部里当差，薪水欠了<TIMEX2>五个月</TIMEX2>，<TIMEX2>每逢礼拜六</TIMEX2>还是照例上小馆子去。
法医说死亡时间在<TIMEX2>午夜</TIMEX2>到<TIMEX2>两点</TIMEX2>之间 可他<TIMEX2>那晚</TIMEX2>根本就不在城里
我们认识多久了 <TIMEX2>十二年</TIMEX2> 你居然连我生日是哪天都记不住
问卷于<TIMEX2>2022年春季</TIMEX2>学期发放，间隔<TIMEX2>4周</TIMEX2>重测，信度为0.86，时间效应不显著。
沉积物记录显示<TIMEX2>约4200年前</TIMEX2>气候转干，<TIMEX2>过去50年</TIMEX2>湖面萎缩速率明显加快。
库里存的是<TIMEX2>2023-01-01T08:00:00</TIMEX2>，前端显示却差了<TIMEX2>8个小时</TIMEX2>，头都大了
挖个坟，<TIMEX2>两年</TIMEX2>过去了这bug还在，官方<TIMEX2>去年9月</TIMEX2>就说下个版本修
Day3 睡到自然醒，<TIMEX2>11点</TIMEX2>退房去吃米线，<TIMEX2>下午</TIMEX2>在洱海边骑了<TIMEX2>三个来小时</TIMEX2>
签证提前<TIMEX2>一个月</TIMEX2>办就行，给了<TIMEX2>十年</TIMEX2>多次，每次最多待<TIMEX2>90天</TIMEX2>，照片要两寸的
受冷空气影响，<TIMEX2>24小时</TIMEX2>降温8～10℃，<TIMEX2>17日夜间</TIMEX2>起沿海阵风可达9级。
<TIMEX2>今天20时</TIMEX2>至<TIMEX2>明天14时</TIMEX2>有雷阵雨，<TIMEX2>傍晚前后</TIMEX2>最强，<TIMEX2>周末</TIMEX2><TIMEX2>两天</TIMEX2>以多云为主。
@昨天的云 @周三不喝奶茶 快来看，这家店<TIMEX2>周三</TIMEX2>全场半价，咱们冲不冲
摄影@八月长风 妆造@晚上吃什么呀 出镜是我，拍了<TIMEX2>一整天</TIMEX2>腿都站麻了
转自@每天学点心理学 ：总熬到<TIMEX2>后半夜</TIMEX2>的人，情绪真的更容易崩
谢谢@冬天的橘子汽水 提醒，原来报名<TIMEX2>明天中午</TIMEX2>就截止，差点错过
#每日壁纸# #今日碎片# 九宫格奉上，最喜欢第三张，拿图吱一声哦
一审案号为（2022）鲁0211民初905号，该院于<TIMEX2>当年11月</TIMEX2>公开开庭审理。
撤销某区法院（2017）川0107刑初1203号刑事判决第二项，发回重新审判。
烧了<TIMEX2>一天</TIMEX2>，最高39.4，吃药能降到38.1，过<TIMEX2>四个小时</TIMEX2>又烧起来咋办
<TIMEX2>早上</TIMEX2>量是36.8，<TIMEX2>傍晚</TIMEX2>就到37.6了，除了有点乏力别的都还好
我是<TIMEX2>9.14</TIMEX2>拔的智齿，<TIMEX2>9.21</TIMEX2>拆的线，到<TIMEX2>今天</TIMEX2>嘴还只能张开两指宽
<TIMEX2>7.3</TIMEX2>入职<TIMEX2>7.28</TIMEX2>就被劝退，工资只给了一半，这种情况能申请仲裁吗
胰岛素<TIMEX2>早上</TIMEX2>12单位<TIMEX2>晚上</TIMEX2>8单位，<TIMEX2>中午</TIMEX2>不打，这样调了<TIMEX2>一周</TIMEX2>还是高
腹痛<TIMEX2>5h</TIMEX2>，呕吐<TIMEX2>1d</TIMEX2>，急诊以“肠梗阻”收入，禁食<TIMEX2>3d后</TIMEX2>症状明显缓解。
饮酒<TIMEX2>30+年</TIMEX2>，<TIMEX2>2+年前</TIMEX2>查出肝硬化，<TIMEX2>10+天前</TIMEX2>出现黑便，潜血3+。
菌液于37 ℃振荡培养<TIMEX2>16 h</TIMEX2>，离心<TIMEX2>10 min</TIMEX2>，沉淀避光保存<TIMEX2>7 d</TIMEX2>备用。
通勤单程<TIMEX2>50min</TIMEX2>，午休<TIMEX2>1.5h</TIMEX2>，加班不多，这offer到底值不值得去
慢查询阈值设成<TIMEX2>500ms</TIMEX2>以后抓到一条跑了<TIMEX2>12s</TIMEX2>的SQL，加完索引只要<TIMEX2>30ms</TIMEX2>
水开上锅蒸<TIMEX2>15分</TIMEX2>，关火虚蒸<TIMEX2>3分</TIMEX2>再揭盖，馒头就不会塌，八分满就够
不想再过朝九晚六的日子了，<TIMEX2>上个月</TIMEX2>裸辞，<TIMEX2>现在</TIMEX2>在大理摆摊卖咖啡
<TIMEX2>五日之后</TIMEX2>城门开，<TIMEX2>十日之前</TIMEX2>送出去的那封密信，却始终没有回音。
<TIMEX2>一刻钟之后</TIMEX2>，他提着剑回来了；<TIMEX2>两刻钟前</TIMEX2>还叫嚣的几人已不见踪影。
小火炖上<TIMEX2>一刻钟</TIMEX2>，放下<TIMEX2>半小时前</TIMEX2>泡好的粉条，再撒上一把蒜苗
刚躺下<TIMEX2>半个小时</TIMEX2>电话就响，撑下<TIMEX2>一个钟头</TIMEX2>的会，我整个人都是飘的
<TIMEX2>周四</TIMEX2>晚高峰赶上暴雨，<TIMEX2>周六</TIMEX2>早市又被取消，这趟延吉算是白来了一半
<TIMEX2>周三</TIMEX2>晚自习请了假，去看<TIMEX2>周三晚</TIMEX2>的首映，<TIMEX2>端午</TIMEX2>后再补作业吧
主队11号<TIMEX2>3分钟</TIMEX2>内两次击中门框，门将1号全场做出了8次扑救。
预计<TIMEX2>中旬</TIMEX2>有两次降水过程，<TIMEX2>下旬</TIMEX2>气温偏高1～2℃，<TIMEX2>本旬</TIMEX2>无明显冷空气。
<TIMEX2>48小时</TIMEX2>降温6～8℃，局地10℃以上，<TIMEX2>12小时</TIMEX2>雨量30～50毫米，请注意防范。
追剧追到<TIMEX2>2点</TIMEX2>，闹钟<TIMEX2>6点</TIMEX2>就响，<TIMEX2>次晨</TIMEX2>顶着俩黑眼圈去见甲方
<TIMEX2>2011.9</TIMEX2>-<TIMEX2>2014.6</TIMEX2> 会展经济专科；<TIMEX2>2014.7</TIMEX2>-<TIMEX2>2017.2</TIMEX2> 分公司行政专员
<TIMEX2>头三天</TIMEX2><TIMEX2>每4小时</TIMEX2>测一次体温，<TIMEX2>次晨</TIMEX2>空腹抽血，如有寒战立即就医。
救命，<TIMEX2>大年三十</TIMEX2>还在工位上的是不是只有我，年会抽奖还只中了包纸巾
新歌<TIMEX2>今晚0点</TIMEX2>全平台上线，<TIMEX2>前24小时</TIMEX2>销量破50万解锁花絮，大家冲鸭
距离发工资还有<TIMEX2>9天</TIMEX2>，余额43.6，<TIMEX2>接下来一周</TIMEX2>请叫我馒头战神
刚刚地震了？？<TIMEX2>22:17左右</TIMEX2>床晃了<TIMEX2>好几秒</TIMEX2>，坐标成都18楼，有人一样吗
好的女士，已为您把<TIMEX2>12号</TIMEX2>的大床房改到<TIMEX2>14号</TIMEX2>，房号1208，住<TIMEX2>两晚</TIMEX2>含双早
系统<TIMEX2>每晚23:30</TIMEX2>到<TIMEX2>次日0:30</TIMEX2>日切，这期间转账会失败，您晚一点再试
我<TIMEX2>年初</TIMEX2>办的卡，店<TIMEX2>三月份</TIMEX2>就关门了，里面还剩2000多，你们总部管不管
骑手<TIMEX2>十分钟前</TIMEX2>已取餐，距您1.2公里，超时<TIMEX2>15分钟</TIMEX2>以上会自动赔付红包
保单有<TIMEX2>15天</TIMEX2>犹豫期，等待期是<TIMEX2>90天</TIMEX2>，您<TIMEX2>去年8月</TIMEX2>投的保，早就生效了
诉讼时效应自<TIMEX2>2016年10月1日</TIMEX2>起算，原告时隔<TIMEX2>六年</TIMEX2>方才起诉，已丧失胜诉权。
被告经传票传唤未到庭，本院于<TIMEX2>上午九时三十分</TIMEX2>缺席审理，并当庭宣判。
<TIMEX2>2021年夏天的一天</TIMEX2>，被告人周某在网吧结识同案人，此后<TIMEX2>两个月</TIMEX2>间作案七起。
限被告于判决生效后<TIMEX2>三十日</TIMEX2>内腾空房屋，并按<TIMEX2>每日</TIMEX2>120元支付占用费。
公司股票将被实施退市风险警示，停牌<TIMEX2>1天</TIMEX2>，复牌后日涨跌幅限制为5%。
该理财产品<TIMEX2>2024/3/18</TIMEX2>起息，期限<TIMEX2>182天</TIMEX2>，业绩基准2.65%，到期一次还本。
中标项目工期<TIMEX2>730日历天</TIMEX2>，金额约占<TIMEX2>2022年度</TIMEX2>营收的12.6%，对本期业绩影响有限。
董秘回复：截至<TIMEX2>8月末</TIMEX2>股东户数为20,115户，<TIMEX2>三季度</TIMEX2>情况请关注定期报告。
耳鸣断断续续有<TIMEX2>两三年</TIMEX2>了，一入秋就加重，夜深了像知了叫，能治好吗
甲功<TIMEX2>半年</TIMEX2>查一回够不够？上回TSH是4.9，优甲乐<TIMEX2>隔天</TIMEX2>吃半片
割完双眼皮<TIMEX2>第十二天</TIMEX2>，左边比右边宽一点，<TIMEX2>一个月后</TIMEX2>能恢复自然不
患儿系足月顺产，生后<TIMEX2>第3天</TIMEX2>出现黄疸，蓝光照射<TIMEX2>48小时后</TIMEX2>胆红素降至正常。
规律透析<TIMEX2>每周</TIMEX2>3次，每次<TIMEX2>4小时</TIMEX2>，<TIMEX2>近半月</TIMEX2>乏力明显，今为进一步诊治入院。
卤好别急着捞，在汤里泡<TIMEX2>一夜</TIMEX2>更入味，冰箱冷藏能存<TIMEX2>四五天</TIMEX2>，冷冻<TIMEX2>一个月</TIMEX2>
酸奶机定时<TIMEX2>8小时</TIMEX2>，睡前放进去早起正好，室温低就多加<TIMEX2>一个钟头</TIMEX2>
诚聘夜班分拣，<TIMEX2>20:00</TIMEX2>-<TIMEX2>次日6:00</TIMEX2>，中间休息<TIMEX2>1小时</TIMEX2>，<TIMEX2>当天</TIMEX2>结算230
在职期间连续<TIMEX2>6个季度</TIMEX2>绩效为A，用不到<TIMEX2>一年</TIMEX2>把月活从3万做到40万
双方<TIMEX2>前三十分钟</TIMEX2>都没有射正，易边再战仅<TIMEX2>两分钟</TIMEX2>，僵局便被一记点球打破。
他上一次夺冠还要追溯到<TIMEX2>2017年的秋天</TIMEX2>，此后世界排名一路跌到第89位。
一晃<TIMEX2>五个春秋</TIMEX2>，<TIMEX2>当年</TIMEX2>的小乞丐已是一宗之主，<TIMEX2>昔日</TIMEX2>仇家纷纷登门赔罪。
<TIMEX2>三更时分</TIMEX2>，窗纸被人捅破，沈初夏屏住呼吸，把匕首一点一点抽了出来。
<TIMEX2>宣统三年八月</TIMEX2>里，城里忽然传说要剪辫子，四叔一连<TIMEX2>几天</TIMEX2>不敢出门。
船是<TIMEX2>后半夜</TIMEX2>开的，到得<TIMEX2>第三日的午后</TIMEX2>，才望见故乡那一带灰色的山。
听着 天亮之前 我们只剩<TIMEX2>四个小时</TIMEX2> 要么<TIMEX2>现在</TIMEX2>动手 要么永远别想
我<TIMEX2>上周二</TIMEX2>见过她 不对 是<TIMEX2>周三</TIMEX2> <TIMEX2>那天</TIMEX2>下着雨 她买了两张去波士顿的票
结果表明，干预<TIMEX2>8周后</TIMEX2>两组得分差异显著（t=3.12），效果可维持<TIMEX2>半年</TIMEX2>以上。
利用<TIMEX2>1979</TIMEX2>~<TIMEX2>2018年</TIMEX2>逐日再分析资料，探讨<TIMEX2>夏季</TIMEX2>高温的年代际变化及成因。
NAS7x<TIMEX2>24小时</TIMEX2>开着，硬盘通电<TIMEX2>三万多小时</TIMEX2>了，<TIMEX2>这礼拜</TIMEX2>开始咔咔响，慌
更新到2023.2版后索引要建<TIMEX2>十几分钟</TIMEX2>，回退到2022.3就好了，<TIMEX2>今早</TIMEX2>刚试的
淡季门票40，缆车排了<TIMEX2>一个半钟</TIMEX2>，建议<TIMEX2>八点</TIMEX2>前进山，五老峰来回<TIMEX2>仨钟头</TIMEX2>
<TIMEX2>未来一周</TIMEX2>冷空气活动频繁，<TIMEX2>20</TIMEX2>-<TIMEX2>22日</TIMEX2>有一次雨雪过程，<TIMEX2>冬至当天</TIMEX2>最冷。
</TEXT>
</DOC>
