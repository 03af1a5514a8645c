<DOCS>
<DOC><DOCID>web-news-1</DOCID><DATE_TIME>2019-12-27</DATE_TIME>
<TEXT>地铁4号线<TIMEX2 VAL="2019-12-28">明天</TIMEX2>开通　全程票价7元
<TIMEX2 VAL="2019-12-27T08:16">2019-12-27 08:16</TIMEX2>　来源：江城晚报　责任编辑：刘畅
记者从<TIMEX2 VAL="2019-12-26TAF">昨天下午</TIMEX2>召开的新闻发布会上获悉，地铁4号线一期将于<TIMEX2 VAL="2019-12-28T10:00">28日上午10时</TIMEX2>开通初期运营。线路全长33.8公里，设站27座，其中换乘站6座，单程运行<TIMEX2 VAL="PT56M">约56分钟</TIMEX2>。
据介绍，开通<TIMEX2 VAL="2019-12-29">次日</TIMEX2>起执行正常运行图，首班车<TIMEX2 VAL="XXXX-XX-XXT06:00">6:00</TIMEX2>发车，末班车<TIMEX2 VAL="XXXX-XX-XXT22:30">22:30</TIMEX2>发车。<TIMEX2 VAL="2019-12-31">31日</TIMEX2>全网将延时收班，方便市民跨年。
家住北湖新城的张女士参加了<TIMEX2 VAL="2019-12-21">上周六</TIMEX2>的试乘。她说，自己<TIMEX2 VAL="XXXX-XX-XXTMO">早上</TIMEX2>上班要倒两趟公交，“<TIMEX2 VAL="XXXX-WI">冬天</TIMEX2>天不亮就得出门，这下能多睡<TIMEX2 VAL="PT30M">半个小时</TIMEX2>。”
【新闻背景】
4号线于<TIMEX2 VAL="2015-06">2015年6月</TIMEX2>开工，<TIMEX2 VAL="2016">次年</TIMEX2>因发现古墓群调整了两座车站的位置。<TIMEX2 VAL="2018-10">去年10月</TIMEX2>全线洞通，<TIMEX2 VAL="2019-03">今年3月</TIMEX2>铺轨完成，<TIMEX2 VAL="2019-08">8月</TIMEX2>开始空载试运行。我市首条地铁<TIMEX2 VAL="2012">2012年</TIMEX2>建成，<TIMEX2 VAL="PRESENT_REF">目前</TIMEX2>线网日均客流为142万人次。按照规划，到<TIMEX2 VAL="2025">2025年</TIMEX2>运营里程将达到300公里。
分享到：微信　微博　　阅读（26481）</TEXT></DOC>
<DOC><DOCID>web-news-2</DOCID>
<TEXT>猪肉价格连涨<TIMEX2 VAL="P5W">五周</TIMEX2>　专家：不具备大涨基础
财经频道　<TIMEX2 VAL="2022-07-14T15:32">2022年07月14日 15:32</TIMEX2>　评论(318)
“<TIMEX2 VAL="2022-06">上个月</TIMEX2>还卖13块，<TIMEX2 VAL="PRESENT_REF">现在</TIMEX2>18都拿不下来。”<TIMEX2 VAL="2022-07-13TMO">13日清晨</TIMEX2>，在城东批发市场，摊主老郭一边剔骨一边对记者说。他通常<TIMEX2 VAL="XXXX-XX-XXT03:00">凌晨3点</TIMEX2>来拿货，<TIMEX2 VAL="PAST_REF">最近</TIMEX2>进货量已从6头减到4头。
监测数据显示，<TIMEX2 VAL="2022-W27">上周</TIMEX2>全省生猪出场均价为每公斤22.4元，较<TIMEX2 VAL="2022-W26">前一周</TIMEX2>上涨9.3%。<TIMEX2 VAL="2022-06">6月</TIMEX2>屠宰量为187万头，比<TIMEX2 VAL="2021-06">去年同期</TIMEX2>减少4.1%，<TIMEX2 VAL="2022-Q2">二季度末</TIMEX2>能繁母猪存栏则已止跌回升。
回顾上一轮周期，猪价自<TIMEX2 VAL="2019-SP">2019年春</TIMEX2>启动，<TIMEX2 VAL="2019-10">当年10月</TIMEX2>突破每公斤40元，此后产能迅速扩张，<TIMEX2 VAL="2021">2021年</TIMEX2>行业陷入全面亏损。直到<TIMEX2 VAL="2022-04">今年4月</TIMEX2>，价格才触底反弹。
分析师认为，<TIMEX2 VAL="XXXX-SU">夏季</TIMEX2>本是消费淡季，此轮上涨主要缘于养殖户压栏惜售。主管部门<TIMEX2 VAL="2022-07-11">本周一</TIMEX2>已约谈多家大型企业。预计<TIMEX2 VAL="2022-09-10">中秋</TIMEX2>前供应会明显增加，<TIMEX2 VAL="2022-Q4">四季度</TIMEX2>价格以窄幅波动为主。
（原标题：肉价为何淡季不淡）
免责声明：本文仅供参考，不构成投资建议。</TEXT></DOC>
<DOC><DOCID>web-news-3</DOCID><DATE_TIME>2023-05-08</DATE_TIME>
<TEXT>走過<TIMEX2 VAL="P46Y">46年</TIMEX2>　老戲院<TIMEX2 VAL="2023-05">月底</TIMEX2>熄燈
<TIMEX2 VAL="2023-05-08T18:42">2023/05/08 18:42</TIMEX2>　記者蘇怡安／嘉義報導
陪伴在地人<TIMEX2 VAL="P50Y">近半世紀</TIMEX2>的國賓大戲院，<TIMEX2 VAL="2023-05-07">昨（7）日</TIMEX2>在臉書宣布將營業至<TIMEX2 VAL="2023-05-31">31日</TIMEX2>，貼文不到<TIMEX2 VAL="P1D">一天</TIMEX2>就有3,000多人分享。<TIMEX2 VAL="2023-05-08TMO">今天上午</TIMEX2>售票口還沒開，已有民眾前來拍照留念。
第二代老闆賴先生說，戲院是父親在<TIMEX2 VAL="1977">1977年</TIMEX2>蓋的，共有860個座位，<TIMEX2 VAL="1978-02-07">隔年春節</TIMEX2>上映武俠片，排隊人潮繞了街廓兩圈。「光是<TIMEX2 VAL="XXXX-WXX-7">星期天</TIMEX2>要放七場，我<TIMEX2 VAL="XXXX-XX-XXTNI">晚上</TIMEX2>都在幫忙數零錢。」<TIMEX2 VAL="199">1990年代</TIMEX2>有線電視興起，生意逐漸下滑，<TIMEX2 VAL="2014">2014年</TIMEX2>他仍咬牙花了600萬元更換數位放映機。
不料疫情期間兩度停業，<TIMEX2 VAL="2022-09">去年9月</TIMEX2>地震又造成天花板龜裂，修繕估價超過千萬。家族<TIMEX2 VAL="2023-02">今年2月</TIMEX2>開會，最後決定不再經營。
戲院將從<TIMEX2 VAL="2023-05-12">本週五</TIMEX2>起推出告別影展，重映《悲情城市》等12部作品，票價一律100元，<TIMEX2 VAL="2023-05-09T12:00">明天中午12點</TIMEX2>開賣。文化局表示，<TIMEX2 VAL="2023-W20">下週</TIMEX2>會邀請委員現勘，評估是否具有保存價值。
延伸閱讀：全台僅存的手繪電影看板</TEXT></DOC>
<DOC><DOCID>web-news-4</DOCID><DATE_TIME>2017-11-14</DATE_TIME>
<TEXT>七旬老人进山采药迷路　百余人搜寻<TIMEX2 VAL="P2D">两昼夜</TIMEX2>将其救出
来源：都市快讯网　作者：通讯员 方磊　字号：大 中 小
本网讯　“再晚一步，我就见不到你们了。”<TIMEX2 VAL="2017-11-13">昨日</TIMEX2>，躺在县医院病床上的程大爷拉着民警的手说。
程大爷73岁，家住白岩村，<TIMEX2 VAL="XXXX-FA">每年秋天</TIMEX2>都要上山挖黄精。<TIMEX2 VAL="2017-11-10T07:00">10日早上7点</TIMEX2>，他带着两个馒头出了门。老伴说，他一般<TIMEX2 VAL="XXXX-XX-XXT16:00">下午四点</TIMEX2>就回来，可<TIMEX2 VAL="2017-11-10">那天</TIMEX2>等到天黑也不见人，手机又落在家里。<TIMEX2 VAL="2017-11-10T20:00">当晚8时许</TIMEX2>，家人报了警。
派出所连夜组织村民上山。<TIMEX2 VAL="2017-11-11">第二天</TIMEX2>，消防和两支民间救援队赶到，人数增至120多人，但山里起了大雾，无人机无法起飞。<TIMEX2 VAL="2017-11-12TAF">12日下午</TIMEX2>，队员在海拔1100米的一处岩缝旁发现了背篓，<TIMEX2 VAL="2017-11-12T17:20">5时20分</TIMEX2>终于找到老人。大家轮流抬担架，<TIMEX2 VAL="2017-11-12T20:20">三个小时后</TIMEX2>才下到公路。医生介绍，老人脚踝骨折，<TIMEX2 VAL="2017-11-16">本周四</TIMEX2>将接受手术。
据了解，这片山林<TIMEX2 VAL="2003">2003年</TIMEX2>封山后，原有小路大多荒废，<TIMEX2 VAL="2016">去年</TIMEX2>就发生过4起迷路事件。警方提醒，山区<TIMEX2 VAL="XXXX-XX-XXTNI">夜间</TIMEX2>气温低，切勿独自进山。</TEXT></DOC>
<DOC><DOCID>web-news-5</DOCID>
<TEXT>星驰汽车被曝裁员三成　官方回应：正常组织调整
科技频道 &gt; 智能出行 &gt; 正文
<TIMEX2 VAL="XXXX-01-09">1月9日</TIMEX2>消息，有员工在社交平台爆料称，星驰汽车已启动新一轮裁员，涉及约1200人，补偿方案为N+1。公司<TIMEX2 VAL="XXXX-01-09TMI">今日午间</TIMEX2>回应，比例与事实不符，生产交付一切正常。
一名研发人员告诉记者，他是<TIMEX2 VAL="XXXX-01-08TEV">昨天傍晚</TIMEX2>接到通知的，人事要求<TIMEX2 VAL="XXXX-01-15">15日</TIMEX2>前签字。“<TIMEX2 VAL="PAST_REF">以前</TIMEX2>到了<TIMEX2 VAL="XXXX-XX-XXT22:00">晚上十点</TIMEX2>楼里还灯火通明，<TIMEX2 VAL="PRESENT_REF">如今</TIMEX2>班车都坐不满。”另有供应商称，货款账期已从<TIMEX2 VAL="P60D">60天</TIMEX2>拉长到<TIMEX2 VAL="P6M">半年</TIMEX2>。
公开资料显示，星驰汽车成立于<TIMEX2 VAL="2015-12">2015年12月</TIMEX2>，<TIMEX2 VAL="2016-08">次年8月</TIMEX2>完成10亿元A轮融资。首款车型X5于<TIMEX2 VAL="2018-09">2018年9月</TIMEX2>上市，<TIMEX2 VAL="2018">同年</TIMEX2>交付3800余辆。<TIMEX2 VAL="2020">2020年</TIMEX2>，公司一度筹备在科创板上市，<TIMEX2 VAL="2021">一年后</TIMEX2>撤回材料，创始人也辞去了首席执行官职务。天平咨询的报告认为，年销量低于5万辆的品牌很难摊薄研发成本，<TIMEX2 VAL="P3Y">未来三年</TIMEX2>行业还将继续洗牌。
截至发稿，该公司400客服电话仍可接通，官网上的12个招聘岗位已全部下线。
相关阅读：新能源销量榜出炉</TEXT></DOC>
<DOC><DOCID>web-news-6</DOCID><DATE_TIME>2021-06-21</DATE_TIME>
<TEXT>补时绝杀！海港城2:1逆转　结束六轮不胜
体育讯　<TIMEX2 VAL="2021-06-20TNI">北京时间6月20日晚</TIMEX2>，联赛第11轮的一场焦点战在滨海体育场进行，海港城主场2:1击败山城竞技，积分升至第9位。
比赛原定<TIMEX2 VAL="2021-06-20T19:35">19:35</TIMEX2>开球，因雷雨推迟了<TIMEX2 VAL="PT40M">40分钟</TIMEX2>。客队上半场利用角球先下一城，易边后主队连换三人，由19岁小将林浩扳平比分。伤停补时阶段，队长周远在禁区外一脚远射，皮球击中立柱弹入网窝，现场21036名观众瞬间沸腾。
这是海港城自<TIMEX2 VAL="2021-04-28">4月28日</TIMEX2>以来的首场胜利。球队<TIMEX2 VAL="2021-06-16">上周三</TIMEX2>刚在杯赛中0:3出局，<TIMEX2 VAL="2021-06-17">次日</TIMEX2>便传出换帅消息。主教练赛后表示：“<TIMEX2 VAL="2021-06-20TNI">今晚</TIMEX2>属于球员，我的去留不重要。”
33岁的周远<TIMEX2 VAL="2008">2008年</TIMEX2>升入一线队，<TIMEX2 VAL="2014">2014年</TIMEX2>随队夺冠，<TIMEX2 VAL="2014">那一年</TIMEX2>他打进17球。<TIMEX2 VAL="2020-09">去年9月</TIMEX2>，他的十字韧带断裂，休战<TIMEX2 VAL="P8M">八个月</TIMEX2>，<TIMEX2 VAL="2021-05">上月底</TIMEX2>才复出。他与俱乐部的合同将在<TIMEX2 VAL="2021">年底</TIMEX2>到期。
全队<TIMEX2 VAL="2021-06-21">今天</TIMEX2>放假，<TIMEX2 VAL="2021-06-22">周二</TIMEX2>恢复训练，<TIMEX2 VAL="2021-06-26">26日</TIMEX2>客场挑战领头羊北原队。联赛将从<TIMEX2 VAL="2021-07">7月中旬</TIMEX2>起暂停，为国家队集训让路。
（责编：王一鸣）</TEXT></DOC>
<DOC><DOCID>web-news-7</DOCID><DATE_TIME>2025-02-20</DATE_TIME>
<TEXT>舊樓外牆石屎剝落　途人受傷　業主<TIMEX2 VAL="P2Y">兩年</TIMEX2>未遵驗樓令
港聞　撰文：何子健　出版：<TIMEX2 VAL="2025-02-20T13:05">2025-02-20 13:05</TIMEX2>
深水埗一幢八層高的唐樓<TIMEX2 VAL="2025-02-20TMO">今早</TIMEX2>有石屎墮下，擊中一名58歲女途人。警方於<TIMEX2 VAL="2025-02-20T09:12">9時12分</TIMEX2>接報，傷者頭部流血，清醒送院。現場所見，最大一塊碎片約40厘米乘25厘米，一輛客貨車的擋風玻璃亦告碎裂。
在樓下經營生果檔<TIMEX2 VAL="P20Y">二十多年</TIMEX2>的黃太說，<TIMEX2 VAL="2025-W07">上星期</TIMEX2>已見有沙石跌落簷篷，「呢度<TIMEX2 VAL="XXXX-XX-XXTMO">朝早</TIMEX2>好多學生經過，好彩遲咗少少。」
翻查資料，該廈於<TIMEX2 VAL="1964">1964年</TIMEX2>入伙，<TIMEX2 VAL="2019">2019年</TIMEX2>才成立業主立案法團。屋宇署在<TIMEX2 VAL="2022-11">2022年11月</TIMEX2>發出強制驗樓通知，限期於<TIMEX2 VAL="2023-05">翌年5月</TIMEX2>屆滿，惟法團<TIMEX2 VAL="PRESENT_REF">至今</TIMEX2>未委任檢驗人員。法團主席解釋，<TIMEX2 VAL="2024-07">去年7月</TIMEX2>曾經招標，每戶要夾18萬元，<TIMEX2 VAL="2024-09">兩個月後</TIMEX2>的業主大會因人數不足流會。
署方回覆指，大廈整體結構沒有明顯危險，承辦商會在<TIMEX2 VAL="2025-02-20TNI">今晚</TIMEX2>搭棚，預計<TIMEX2 VAL="2025-02-23">周日</TIMEX2>前清除鬆脫部分，費用將向業主追討。政府早前表示，<TIMEX2 VAL="2025-H2">今年下半年</TIMEX2>會就修例加重罰則諮詢立法會。</TEXT></DOC>
</DOCS>
