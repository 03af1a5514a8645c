<DOC>
<DOCID>taiwan</DOCID>
<TEXT>
氣象署表示，鋒面<TIMEX2>今天下午</TIMEX2>起通過北台灣，<TIMEX2>明天清晨</TIMEX2>低溫下探14度，要到<TIMEX2>禮拜五</TIMEX2>才會回暖。
新北市板橋區<TIMEX2>昨晚11時許</TIMEX2>發生住宅火警，消防局出動18車52人，火勢在<TIMEX2>40分鐘後</TIMEX2>撲滅。
警方調閱監視器發現，陳姓男子<TIMEX2>13日凌晨2時多</TIMEX2>騎車到超商，前後只待了<TIMEX2>3分鐘</TIMEX2>就離開。
立法院<TIMEX2>今日</TIMEX2>三讀通過修正案，新制最快<TIMEX2>明年元旦</TIMEX2>上路，估計有247萬名勞工受惠。
台股<TIMEX2>今天</TIMEX2>開高走低，終場下跌128.45點，收在21,147點，成交值4,312億元。
主計總處<TIMEX2>昨日</TIMEX2>公布<TIMEX2>4月</TIMEX2>消費者物價指數，年增率1.95%，是<TIMEX2>近10個月</TIMEX2>來最低。
高公局預估<TIMEX2>端午</TIMEX2>連假<TIMEX2>首日</TIMEX2>國5南向從<TIMEX2>清晨5點</TIMEX2>就會湧現車潮，一路塞到<TIMEX2>傍晚</TIMEX2>。
台鐵<TIMEX2>中秋節</TIMEX2>疏運車票將在<TIMEX2>8月16日凌晨0時</TIMEX2>開放訂票，<TIMEX2>9月13日</TIMEX2>至<TIMEX2>18日</TIMEX2>全線加開142班。
疾管署指出，<TIMEX2>上週</TIMEX2>腸病毒門急診就診1萬7,508人次，較<TIMEX2>前一週</TIMEX2>上升6.3%，創<TIMEX2>近十年同期</TIMEX2>新高。
花蓮外海<TIMEX2>上午7時58分</TIMEX2>發生芮氏規模7.2地震，台北搖了<TIMEX2>將近1分鐘</TIMEX2>，捷運一度全線停駛。
法官審酌林男犯後毫無悔意，依詐欺罪判處有期徒刑<TIMEX2>2年4月</TIMEX2>，褫奪公權<TIMEX2>3年</TIMEX2>，全案可上訴。
檢方漏夜偵訊後認為王姓負責人有串證之虞，<TIMEX2>今晨</TIMEX2>向法院聲請羈押禁見。
中油宣布自<TIMEX2>下週一凌晨零時</TIMEX2>起汽油調降0.2元，95無鉛每公升31.1元，柴油不調整。
市長<TIMEX2>上午</TIMEX2>赴議會備詢前受訪說，<TIMEX2>目前</TIMEX2>沒有任何規劃，<TIMEX2>現階段</TIMEX2>就是把市政做好。
勞動部提醒，<TIMEX2>5月1日勞動節</TIMEX2>出勤的勞工，雇主應加倍發給工資。
綜所稅申報只到<TIMEX2>5月31日</TIMEX2>，第一批退稅款預計<TIMEX2>7月底</TIMEX2>入帳。
<TIMEX2>113年1</TIMEX2>至<TIMEX2>4月</TIMEX2>全國稅收8,256億元，比<TIMEX2>去年同期</TIMEX2>多了612億元。
央行<TIMEX2>週四</TIMEX2>召開理監事會，市場普遍預期利率連<TIMEX2>兩季</TIMEX2>按兵不動。
法人看好AI伺服器需求，預估該公司<TIMEX2>第3季</TIMEX2>營收季增一成，<TIMEX2>下半年</TIMEX2>可望優於<TIMEX2>上半年</TIMEX2>。
董事會決議每股配息3.5元，<TIMEX2>6月13日</TIMEX2>除息，股利訂於<TIMEX2>7月11日</TIMEX2>發放。
曾文水庫蓄水率只剩11%，南部已經<TIMEX2>600多天</TIMEX2>沒有下過像樣的大雨。
颱風<TIMEX2>今晚</TIMEX2>到<TIMEX2>明天白天</TIMEX2>最接近台灣，各縣市最晚會在<TIMEX2>晚間10點</TIMEX2>前宣布是否停班停課。
海上颱風警報已於<TIMEX2>23日23時30分</TIMEX2>發布，陸警不排除在<TIMEX2>24日中午前後</TIMEX2>跟進。
搜救人員<TIMEX2>一早</TIMEX2>再度上山，終於在失聯<TIMEX2>第5天</TIMEX2>找到受困溪谷的62歲張姓山友。
中華隊<TIMEX2>台灣時間明早7點</TIMEX2>迎戰古巴，總教練賽前不願透露先發投手。
兄弟靠著9局下的再見安打以5比4氣走統一，中止<TIMEX2>近一週</TIMEX2>來的4連敗。
他全場上陣<TIMEX2>38分鐘</TIMEX2>攻下27分11籃板，第四節<TIMEX2>最後2.4秒</TIMEX2>還投進致勝三分球。
小將在男子200公尺跑出<TIMEX2>20秒62</TIMEX2>，打破高懸<TIMEX2>17年</TIMEX2>的大會紀錄。
演唱會門票<TIMEX2>週六中午12點</TIMEX2>開賣，4萬張<TIMEX2>5分鐘</TIMEX2>內秒殺，主辦單位<TIMEX2>當晚</TIMEX2>宣布加場。
女星<TIMEX2>日前</TIMEX2>被拍到與圈外男友同遊沖繩，經紀人稍早回應「謝謝關心」。
這家開了<TIMEX2>一甲子</TIMEX2>的麵店將在<TIMEX2>本月底</TIMEX2>熄燈，老顧客<TIMEX2>這幾天</TIMEX2>排隊排到巷口。
北捷表示，<TIMEX2>跨年夜</TIMEX2>將連續營運<TIMEX2>42小時</TIMEX2>不收班，市政府站<TIMEX2>晚上9點</TIMEX2>後視人潮管制。
大甲媽<TIMEX2>昨天深夜</TIMEX2>駐駕彰化南瑤宮，預計<TIMEX2>後天中午</TIMEX2>抵達新港。
平溪天燈節第二場在<TIMEX2>元宵節當晚</TIMEX2>登場，106縣道自<TIMEX2>上午10時</TIMEX2>起禁止小客車進入。
農業部說，受<TIMEX2>上月</TIMEX2>寒害影響，高麗菜批發價漲到每公斤48元，<TIMEX2>約兩週後</TIMEX2>才會回穩。
食藥署抽驗市售辣椒粉58件，其中3件檢出蘇丹色素，已要求業者<TIMEX2>24小時</TIMEX2>內下架。
衛福部長表示，公費流感疫苗<TIMEX2>10月1日</TIMEX2>開打，第二階段則從<TIMEX2>11月</TIMEX2>開始。
學測將於<TIMEX2>114年1月18日</TIMEX2>至<TIMEX2>20日</TIMEX2>舉行，成績<TIMEX2>2月25日</TIMEX2>公布。
國中會考<TIMEX2>本週末</TIMEX2>登場，考生可在<TIMEX2>週五下午3時</TIMEX2>至<TIMEX2>5時</TIMEX2>查看試場。
教育部統計，<TIMEX2>112學年度</TIMEX2>大專新生註冊率未達六成的學校有12所，比<TIMEX2>111學年</TIMEX2>少7所。
內政部最新統計顯示，<TIMEX2>去年</TIMEX2>新生兒僅13萬5,571人，<TIMEX2>今年</TIMEX2>適逢<TIMEX2>龍年</TIMEX2>能否止跌仍待觀察。
六都<TIMEX2>5月份</TIMEX2>買賣移轉棟數月增13%，房仲認為新青安效應會延續到<TIMEX2>年底</TIMEX2>。
新台幣午盤暫收32.415元，貶值4.2分，成交金額6.8億美元。
美股<TIMEX2>週三</TIMEX2>收黑，道瓊重挫411點，聯準會將在<TIMEX2>美東時間12日下午2時</TIMEX2>公布利率決策。
國防部指出，自<TIMEX2>昨天上午6時</TIMEX2>至<TIMEX2>今天上午6時</TIMEX2>止，共偵獲共機21架次、共艦7艘次。
總統預定<TIMEX2>下月初</TIMEX2>出訪友邦，行程共<TIMEX2>7天6夜</TIMEX2>，去程將過境夏威夷。
候選人把握選前<TIMEX2>最後一個週末</TIMEX2>掃街，<TIMEX2>一天</TIMEX2>連跑12個行程，嗓子都啞了。
投票時間從<TIMEX2>早上8點</TIMEX2>到<TIMEX2>下午4點</TIMEX2>，中選會估計<TIMEX2>晚間10時</TIMEX2>前可完成計票。
議員質疑，這座停車場<TIMEX2>3年前</TIMEX2>就該完工，<TIMEX2>至今</TIMEX2>進度卻不到七成。
工務局回應，廠商已承諾<TIMEX2>年底</TIMEX2>前趕工完成，逾期將按日開罰千分之一。
台電說明，<TIMEX2>下午2點17分</TIMEX2>因松鼠碰觸設備造成3,862戶停電，已於<TIMEX2>3點05分</TIMEX2>全數復電。
夏月電價<TIMEX2>每年6月1日</TIMEX2>起實施<TIMEX2>4個月</TIMEX2>，住宅<TIMEX2>每月</TIMEX2>用電330度以下者不受影響。
國道3號南下212公里處<TIMEX2>今早6點多</TIMEX2>發生4車追撞，回堵<TIMEX2>近2小時</TIMEX2>才排除。
駕駛酒測值高達0.87，他辯稱是<TIMEX2>前一晚</TIMEX2>吃了薑母鴨，員警一點也不採信。
被害人<TIMEX2>去年10月</TIMEX2>間加入投資群組，短短<TIMEX2>兩個月</TIMEX2>就匯出860萬元。
里長說，這個路口<TIMEX2>一個月</TIMEX2>至少出三次車禍，反映了<TIMEX2>好幾年</TIMEX2>都沒人理。
阿嬤<TIMEX2>每天透早</TIMEX2>就到市場擺攤，靠著一碗35元的米粉湯養大5個孩子。
醫師提醒，中風的黃金治療時間只有<TIMEX2>4.5小時</TIMEX2>，千萬別想說睡一覺<TIMEX2>隔天</TIMEX2>再看看。
一名45歲工程師連續熬夜<TIMEX2>兩個禮拜</TIMEX2>，<TIMEX2>上週日半夜</TIMEX2>突然胸痛送醫。
統一發票<TIMEX2>113年3</TIMEX2>-<TIMEX2>4月</TIMEX2>中獎號碼出爐，領獎期間自<TIMEX2>6月6日</TIMEX2>起至<TIMEX2>9月5日</TIMEX2>止。
威力彩已連28摃，<TIMEX2>下週四</TIMEX2>頭獎上看12億元，彩券行<TIMEX2>中午</TIMEX2>就出現人龍。
人事總處公布<TIMEX2>114年</TIMEX2>辦公日曆表，<TIMEX2>春節</TIMEX2>連放<TIMEX2>9天</TIMEX2>，<TIMEX2>全年</TIMEX2>總放假日數<TIMEX2>115天</TIMEX2>。
<TIMEX2>清明</TIMEX2>連假國道<TIMEX2>每日0</TIMEX2>至<TIMEX2>5時</TIMEX2>暫停收費，<TIMEX2>4月4日</TIMEX2>、<TIMEX2>5日上午</TIMEX2>實施高乘載管制。
<TIMEX2>228</TIMEX2>連假墾丁訂房率僅三成，業者感嘆生意比<TIMEX2>往年</TIMEX2>差了一大截。
<TIMEX2>雙十節當天</TIMEX2>總統府周邊交通管制，<TIMEX2>國慶</TIMEX2>焰火<TIMEX2>晚間8時</TIMEX2>在雲林施放，長達<TIMEX2>40分鐘</TIMEX2>。
<TIMEX2>母親節</TIMEX2>檔期百貨業績成長8%，業者接下來把希望放在週年慶。
<TIMEX2>小年夜</TIMEX2>南下車潮提早報到，高鐵自由座旅客得排<TIMEX2>一個多小時</TIMEX2>才上得了車。
<TIMEX2>初二</TIMEX2>回娘家碰上寒流，合歡山<TIMEX2>凌晨3點20分</TIMEX2>飄下<TIMEX2>今年</TIMEX2>第一場雪。
行政院拍板軍公教<TIMEX2>明年度</TIMEX2>調薪3%，總預算案將在<TIMEX2>8月底</TIMEX2>前送立法院審議。
基本工資自<TIMEX2>民國114年1月1日</TIMEX2>起調為月薪28,590元、時薪190元。
環境部預估<TIMEX2>未來一週</TIMEX2>中南部空品不佳，敏感族群早晚應減少戶外活動。
<TIMEX2>未來3天</TIMEX2>各地<TIMEX2>午後</TIMEX2>都有局部雷陣雨，<TIMEX2>週日</TIMEX2>起太平洋高壓增強，天氣轉為晴朗炎熱。
台北<TIMEX2>中午12時41分</TIMEX2>飆出38.2度，是<TIMEX2>今年</TIMEX2>以來最高溫，也是設站<TIMEX2>128年</TIMEX2>來<TIMEX2>6月</TIMEX2>第三高。
航空公司表示，原訂<TIMEX2>14:20</TIMEX2>飛往成田的班機延至<TIMEX2>18:05</TIMEX2>起飛，影響旅客286人。
工會揚言若<TIMEX2>本週五</TIMEX2>前資方仍不回應，不排除在過年期間發動罷工。
該廠<TIMEX2>上個月</TIMEX2>才通過消防安檢，沒想到不到<TIMEX2>三週</TIMEX2>就出事。
死者家屬<TIMEX2>昨天下午</TIMEX2>到現場招魂，檢察官訂<TIMEX2>下週二</TIMEX2>解剖釐清死因。
男子遭通緝<TIMEX2>11年</TIMEX2>，眼看再過<TIMEX2>半個月</TIMEX2>時效就要屆滿，卻因闖紅燈落網。
北院<TIMEX2>今天上午10點</TIMEX2>宣判，被告處拘役<TIMEX2>50日</TIMEX2>，得易科罰金，緩刑<TIMEX2>2年</TIMEX2>。
超商推出咖啡買一送一，活動只有<TIMEX2>今明兩天</TIMEX2>，每人限購10組。
新機<TIMEX2>9月20日</TIMEX2>在台開賣，有果粉<TIMEX2>前天晚上</TIMEX2>就帶著板凳來卡位。
觀光署坦言，<TIMEX2>今年前5月</TIMEX2>來台旅客僅326萬人次，千萬目標恐怕得等到<TIMEX2>後年</TIMEX2>。
動物園的小貓熊寶寶<TIMEX2>近日</TIMEX2>開始學爬樹，最快暑假就能和遊客見面。
蘇花公路崇德路段<TIMEX2>今天傍晚</TIMEX2>搶通，<TIMEX2>即日</TIMEX2>起<TIMEX2>每天</TIMEX2>開放3個時段通行。
網友<TIMEX2>昨天</TIMEX2>在臉書社團貼出照片，不到<TIMEX2>半天</TIMEX2>就吸引2.3萬人按讚。
對此，業者發出三點聲明，強調產品均符合法規，對造成困擾十分抱歉。
民調於<TIMEX2>5月6</TIMEX2>至<TIMEX2>8日晚間</TIMEX2>進行，有效樣本1,074份，抽樣誤差正負2.99個百分點。
她回憶<TIMEX2>25年前的今天</TIMEX2>，自己被壓在瓦礫堆下<TIMEX2>整整兩天</TIMEX2>，到<TIMEX2>現在</TIMEX2>聽見警報還會發抖。
【記者小李／台中<TIMEX2>15日</TIMEX2>電】捷運藍線可望在<TIMEX2>明年中</TIMEX2>動工，工期約需<TIMEX2>10年</TIMEX2>。
發布時間：<TIMEX2>2024/05/20 09:41</TIMEX2>　更新時間：<TIMEX2>2024/05/20 11:03</TIMEX2>
健保署說，新藥<TIMEX2>下個月</TIMEX2>納入給付後，每名病友<TIMEX2>一年</TIMEX2>可省下約180萬元。
國發會指出，景氣燈號已連續<TIMEX2>3個月</TIMEX2>亮出黃紅燈，綜合判斷分數為35分。
外資<TIMEX2>本週</TIMEX2>累計賣超763億元，<TIMEX2>上週五</TIMEX2>單日就提款逾300億。
鴻海<TIMEX2>今年首季</TIMEX2>每股賺1.59元，董事長預告<TIMEX2>第二季</TIMEX2>會明顯成長。
縣府加碼的<TIMEX2>重陽節</TIMEX2>敬老金<TIMEX2>下禮拜</TIMEX2>入帳，百歲人瑞可領1萬元。
<TIMEX2>中元節</TIMEX2>將至，量販店<TIMEX2>這兩週</TIMEX2>的泡麵、罐頭銷量比平常多出三成。
<TIMEX2>七夕</TIMEX2>碰上<TIMEX2>週六</TIMEX2>，戶政事務所特別加班，<TIMEX2>一個上午</TIMEX2>就受理了46對新人登記。
<TIMEX2>冬至</TIMEX2>還沒到，湯圓名店的訂單已經排到<TIMEX2>12月下旬</TIMEX2>。
消基會呼籲主管機關儘速修法，別讓消費者年復一年當冤大頭。
這場雨從<TIMEX2>昨天半夜</TIMEX2>下到<TIMEX2>現在</TIMEX2>，山區<TIMEX2>12小時</TIMEX2>累積雨量已突破400毫米。
林姓教練<TIMEX2>2019年</TIMEX2>到<TIMEX2>2022年</TIMEX2>間多次浮報經費，<TIMEX2>今年3月</TIMEX2>遭校方解聘。
對於外界點名參選，他笑說<TIMEX2>2026</TIMEX2>還很遠，<TIMEX2>眼前</TIMEX2>先把這個會期的法案顧好。
消防員趕過去時，鐵皮工廠已全面燃燒，所幸12名移工都及時逃出。
日本月票即將調漲及停售鐵路周遊券的傳聞，已遭JR方面否認。
警方呼籲，接到+886開頭的可疑來電，可撥165反詐騙專線查證。
捷運環狀線<TIMEX2>去年4月</TIMEX2>因地震受損，歷經<TIMEX2>8個多月</TIMEX2>搶修，<TIMEX2>12日中午</TIMEX2>恢復全線通車。
入秋以來最強的東北季風<TIMEX2>週二晚間</TIMEX2>報到，北部<TIMEX2>整天</TIMEX2>濕涼。
業者透露，<TIMEX2>以前</TIMEX2><TIMEX2>一個晚上</TIMEX2>能賣300份，<TIMEX2>最近</TIMEX2>連一半都不到。
該案纏訟逾<TIMEX2>十年</TIMEX2>，最高法院<TIMEX2>本月9日</TIMEX2>駁回上訴確定。
【停水公告】因辦理管線汰換，本區將於<TIMEX2>113年5月21日上午9時</TIMEX2>至<TIMEX2>22日凌晨3時</TIMEX2>停水，共計<TIMEX2>18小時</TIMEX2>。
本大樓訂於<TIMEX2>113/05/20</TIMEX2>（<TIMEX2>一</TIMEX2>）清洗水塔，請住戶於<TIMEX2>前一天晚上</TIMEX2>先行儲水。
電梯保養時間：<TIMEX2>6/12</TIMEX2>（<TIMEX2>週三</TIMEX2>）<TIMEX2>13:30</TIMEX2>～<TIMEX2>16:00</TIMEX2>，施工期間請改搭2號電梯。
<TIMEX2>113學年度</TIMEX2>新生請於<TIMEX2>8月15日</TIMEX2>前上網填寫學籍資料，逾期視同放棄。
<TIMEX2>112學年度</TIMEX2>第2學期期末考訂於<TIMEX2>6月17日</TIMEX2>至<TIMEX2>21日</TIMEX2>舉行，請同學攜帶學生證應試。
加退選自<TIMEX2>113.09.09</TIMEX2>起至<TIMEX2>113.09.23</TIMEX2>止，系統<TIMEX2>每日上午7時</TIMEX2>至<TIMEX2>8時</TIMEX2>暫停服務。
發文日期：<TIMEX2>中華民國113年5月17日</TIMEX2>　發文字號：府教學字第1130123456號
有意參加者請於文到<TIMEX2>10日</TIMEX2>內函復本局，承辦人分機2315。
報名期間自<TIMEX2>即日</TIMEX2>起至<TIMEX2>113年6月30日下午5時</TIMEX2>止，郵寄者以郵戳為憑。
本所<TIMEX2>春節</TIMEX2>期間（<TIMEX2>2/8</TIMEX2>～<TIMEX2>2/14</TIMEX2>）暫停對外服務，<TIMEX2>2/15</TIMEX2>起恢復正常上班。
門診時間為<TIMEX2>週一</TIMEX2>至<TIMEX2>週五08:30</TIMEX2>-<TIMEX2>12:00</TIMEX2>，<TIMEX2>週六</TIMEX2>僅有早診，<TIMEX2>週日</TIMEX2>休診。
王醫師<TIMEX2>5月28日下午</TIMEX2>請假，已預約的民眾將改掛<TIMEX2>6月4日</TIMEX2>同一時段。
垃圾車<TIMEX2>每週三</TIMEX2>、<TIMEX2>週日</TIMEX2>停收，<TIMEX2>除夕</TIMEX2>加收一趟，<TIMEX2>初一</TIMEX2>到<TIMEX2>初三</TIMEX2>停止清運。
管理費請於<TIMEX2>每月10日</TIMEX2>前繳納，積欠達<TIMEX2>兩個月</TIMEX2>以上者將寄發存證信函。
本館<TIMEX2>每週一</TIMEX2>休館，如遇國定假日照常開放，並於<TIMEX2>次日</TIMEX2>補休。
您借閱的3冊圖書將於<TIMEX2>113/06/03</TIMEX2>到期，可線上續借一次，每次<TIMEX2>14天</TIMEX2>。
您的包裹已送達7-11松江門市，請於<TIMEX2>05/27 23:59</TIMEX2>前憑末三碼取貨。
【銀行通知】您尾號6218的信用卡於<TIMEX2>05月14日19:32</TIMEX2>消費NT$2,480，如有疑問請洽客服。
本期帳單結帳日為<TIMEX2>113/04/25</TIMEX2>，繳款截止日<TIMEX2>113/05/10</TIMEX2>，最低應繳1,000元。
系統將於<TIMEX2>本週六凌晨1:00</TIMEX2>至<TIMEX2>5:00</TIMEX2>進行維護，屆時網路銀行及APP暫停使用。
退款約需<TIMEX2>7</TIMEX2>-<TIMEX2>14個工作天</TIMEX2>，實際入帳日依各發卡行作業為準。
<TIMEX2>下午兩點</TIMEX2>前完成付款的訂單<TIMEX2>當天</TIMEX2>出貨，離島地區請多等<TIMEX2>2</TIMEX2>～<TIMEX2>3天</TIMEX2>。
商品享有<TIMEX2>七天</TIMEX2>猶豫期，主機保固<TIMEX2>一年</TIMEX2>，上網登錄再延長<TIMEX2>6個月</TIMEX2>。
有效日期：<TIMEX2>2025.03.18</TIMEX2>，開封後請冷藏並於<TIMEX2>三日</TIMEX2>內食用完畢。
<TIMEX2>113年</TIMEX2>地價稅自<TIMEX2>11月1日</TIMEX2>開徵，因<TIMEX2>30日</TIMEX2>適逢<TIMEX2>星期六</TIMEX2>，繳納期限順延至<TIMEX2>12月2日</TIMEX2>。
汽車出廠滿<TIMEX2>5年</TIMEX2>者<TIMEX2>每年</TIMEX2>應檢驗一次，滿<TIMEX2>10年</TIMEX2>者<TIMEX2>每半年</TIMEX2>一次。
本路段平日的<TIMEX2>07:00</TIMEX2>－<TIMEX2>09:00</TIMEX2>禁止左轉，違者處600元以上1,800元以下罰鍰。
307路公車自<TIMEX2>7月1日</TIMEX2>起調整班距，尖峰<TIMEX2>5</TIMEX2>至<TIMEX2>8分鐘</TIMEX2>一班，末班車<TIMEX2>22:10</TIMEX2>發車。
萬安演習將於<TIMEX2>7月23日13時30分</TIMEX2>至<TIMEX2>14時</TIMEX2>實施，人車請配合就近疏散。
因颱風來襲，本市<TIMEX2>明天</TIMEX2>停止上班、停止上課，原訂的里民大會延至<TIMEX2>下週六</TIMEX2>。
區權會訂於<TIMEX2>民國113年6月15日</TIMEX2>（<TIMEX2>星期六</TIMEX2>）<TIMEX2>晚上7時整</TIMEX2>在B1交誼廳召開。
親愛的家長您好：<TIMEX2>下週三</TIMEX2>校外教學，請讓孩子<TIMEX2>7:40</TIMEX2>前到校，預計<TIMEX2>下午4點</TIMEX2>返回。
聯絡簿：1.國語第8課生字 2.數習P.52-53 3.<TIMEX2>明天</TIMEX2>帶水彩用具 4.<TIMEX2>週五</TIMEX2>考聽寫
<TIMEX2>9月28日教師節</TIMEX2>不放假，各班請利用<TIMEX2>當週</TIMEX2>的班會時間製作感謝卡。
校慶運動會在<TIMEX2>11月9日</TIMEX2>舉行，<TIMEX2>11日</TIMEX2>（<TIMEX2>星期一</TIMEX2>）補假<TIMEX2>一天</TIMEX2>。
暑期輔導自<TIMEX2>7/22</TIMEX2>開始，為期<TIMEX2>四週</TIMEX2>，<TIMEX2>每天上午</TIMEX2>上課，不供應午餐。
住宿生須於<TIMEX2>6月23日中午12時</TIMEX2>前清空寢室，未依規定者扣保證金1,000元。
研究生最遲應於口試<TIMEX2>兩週前</TIMEX2>提出申請，並在<TIMEX2>7月31日</TIMEX2>前繳交論文定稿。
本獎學金限<TIMEX2>前一學年</TIMEX2>平均80分以上、操行85分以上之二年級學生申請。
<TIMEX2>一一三學年度</TIMEX2>碩士班甄試簡章已公告，第一階段結果<TIMEX2>十月二十五日</TIMEX2>放榜。
徵門市人員，早班<TIMEX2>07:00</TIMEX2>~<TIMEX2>15:00</TIMEX2>，月休<TIMEX2>8天</TIMEX2>，試用期<TIMEX2>三個月</TIMEX2>，時薪190起。
到職滿<TIMEX2>半年</TIMEX2>有特休<TIMEX2>3日</TIMEX2>，<TIMEX2>當年度</TIMEX2>未休完的部分可遞延至<TIMEX2>次年度</TIMEX2>。
各單位請於<TIMEX2>本月25日</TIMEX2>下班前繳交<TIMEX2>5月份</TIMEX2>加班單，逾時併入<TIMEX2>次月</TIMEX2>薪資計算。
尾牙訂在<TIMEX2>1月19日禮拜五晚上六點半</TIMEX2>，地點是三樓宴會廳，請於<TIMEX2>週三</TIMEX2>前回覆葷素。
<TIMEX2>2月17日</TIMEX2>為補班日，請同仁照常於<TIMEX2>九點</TIMEX2>前打卡。
健檢<TIMEX2>前一晚12點</TIMEX2>後請禁食，報告<TIMEX2>約三週後</TIMEX2>寄到府上。
此藥<TIMEX2>一天</TIMEX2>三次、飯後服用，發燒時可<TIMEX2>每6小時</TIMEX2>加服一顆紅包藥。
術後<TIMEX2>一週</TIMEX2>內傷口勿碰水，<TIMEX2>第10天</TIMEX2>回診拆線，<TIMEX2>一個月</TIMEX2>內避免提重物。
捐血車<TIMEX2>本週日上午10點</TIMEX2>到<TIMEX2>下午5點</TIMEX2>停在廟口，捐250cc送衛生紙一串。
本宮謹訂於<TIMEX2>農曆三月廿三日</TIMEX2>舉行聖母祝壽大典，<TIMEX2>前一日晚上11點</TIMEX2>開始誦經。
<TIMEX2>甲辰年</TIMEX2>光明燈、安太歲<TIMEX2>即日</TIMEX2>起受理，每盞600元，額滿為止。
社區<TIMEX2>中元</TIMEX2>普渡訂於<TIMEX2>國曆8月18日下午2點</TIMEX2>，供品請寫上門牌號碼。
<TIMEX2>中秋</TIMEX2>烤肉限於河濱指定區域，開放時間為<TIMEX2>9月17日12時</TIMEX2>至<TIMEX2>23時</TIMEX2>。
納骨塔於<TIMEX2>清明節前兩個週末</TIMEX2>提供免費接駁，<TIMEX2>每15分鐘</TIMEX2>一班。
小店<TIMEX2>端午節</TIMEX2>公休，<TIMEX2>6/11</TIMEX2>恢復營業，肉粽預購只收到<TIMEX2>這禮拜天</TIMEX2>喔！
營業時間 <TIMEX2>11:00</TIMEX2>–<TIMEX2>14:00</TIMEX2>／<TIMEX2>17:00</TIMEX2>–<TIMEX2>21:00</TIMEX2>，用餐限時<TIMEX2>90分鐘</TIMEX2>，訂位保留<TIMEX2>10分鐘</TIMEX2>。
週年慶<TIMEX2>11/7</TIMEX2>開跑，<TIMEX2>首四日</TIMEX2>化妝品滿2,000送200，卡友再享6期0利率。
早鳥優惠至<TIMEX2>3月底</TIMEX2>截止，連假及<TIMEX2>跨年夜</TIMEX2>不適用。
入住時間為<TIMEX2>下午3點</TIMEX2>以後，退房為<TIMEX2>隔日上午11點</TIMEX2>以前，延遲<TIMEX2>每小時</TIMEX2>加收300元。
套房出租，近捷運2號出口走路<TIMEX2>5分鐘</TIMEX2>，租期至少<TIMEX2>一年</TIMEX2>，<TIMEX2>七月初</TIMEX2>可入住。
租賃期間自<TIMEX2>民國一百一十三年八月一日</TIMEX2>起至<TIMEX2>一百一十四年七月三十一日</TIMEX2>止。
任一方欲提前終止契約，應於<TIMEX2>一個月前</TIMEX2>以書面通知他方。
不服本處分者，得於送達<TIMEX2>次日</TIMEX2>起<TIMEX2>30日</TIMEX2>內提起訴願。
本案預算1,250萬元，截止投標：<TIMEX2>113/07/02 17:00</TIMEX2>，開標：<TIMEX2>113/07/03 10:00</TIMEX2>。
廠商應於決標後<TIMEX2>120日曆天</TIMEX2>內完工，保固期<TIMEX2>3年</TIMEX2>。
<TIMEX2>113年度</TIMEX2>租金補貼受理至<TIMEX2>12月31日</TIMEX2>，<TIMEX2>112年度</TIMEX2>已核定的舊戶免重新申請。
<TIMEX2>94年</TIMEX2>以後出生的役男請於<TIMEX2>10月底</TIMEX2>前完成兵籍調查線上申報。
護照效期不足<TIMEX2>六個月</TIMEX2>者請儘早換發，一般件需<TIMEX2>10個工作天</TIMEX2>。
您的驗證碼為 202405，請於<TIMEX2>5分鐘</TIMEX2>內輸入，切勿告知他人。
會員點數1,130點將於<TIMEX2>今年12月31日</TIMEX2>失效，每300點可折抵1元。
失物招領：<TIMEX2>5/9晚上</TIMEX2>在3號球場拾獲黑色皮夾一只，請失主洽體育組。
協尋愛犬，<TIMEX2>上禮拜四傍晚</TIMEX2>在青年公園走失，米克斯、8歲、約12公斤。
泳池因年度歲修，<TIMEX2>12月</TIMEX2>至<TIMEX2>隔年2月</TIMEX2>暫停開放，月票效期自動展延。
瑜珈班<TIMEX2>每週二</TIMEX2>、<TIMEX2>四晚上7:30</TIMEX2>上課，一期<TIMEX2>12週</TIMEX2>，學費2,400元。
講座改到<TIMEX2>5月22日星期三下午兩點</TIMEX2>，地點不變，仍在綜合大樓301教室。
外牆施工期間<TIMEX2>每日8時</TIMEX2>至<TIMEX2>17時</TIMEX2>會有噪音，<TIMEX2>中午</TIMEX2>休息<TIMEX2>一小時</TIMEX2>，敬請見諒。
<TIMEX2>晚間十點</TIMEX2>過後請降低音量，勿使用洗衣機或拖拉桌椅。
本停車場<TIMEX2>前30分鐘</TIMEX2>免費，之後<TIMEX2>每半小時</TIMEX2>20元，<TIMEX2>當日</TIMEX2>最高收費180元。
請勿在1號及3號出入口前停放機車，違者一律上鎖，不另行通知。
如有未盡事宜，主辦單位保留隨時修改、暫停活動之權利。
提醒我<TIMEX2>明天早上八點</TIMEX2>打電話給房東
<TIMEX2>禮拜三下午</TIMEX2>要記得去郵局領掛號
幫我設<TIMEX2>六點四十</TIMEX2>的鬧鐘
<TIMEX2>半小時後</TIMEX2>叫我關瓦斯
<TIMEX2>每個禮拜一早上</TIMEX2>提醒我交週報
<TIMEX2>下下禮拜二</TIMEX2>回診，先幫我記在行事曆
<TIMEX2>這個月底</TIMEX2>前要繳牌照稅
把<TIMEX2>後天下午三點</TIMEX2>的會議改到<TIMEX2>四點半</TIMEX2>
計時<TIMEX2>十五分鐘</TIMEX2>
<TIMEX2>每天晚上九點半</TIMEX2>提醒阿公吃血壓藥
幫我查<TIMEX2>禮拜六早上</TIMEX2>台北到左營的高鐵
<TIMEX2>大後天</TIMEX2>會不會下雨
新增行程：<TIMEX2>10月3號中午</TIMEX2>跟客戶吃飯
<TIMEX2>下個月5號</TIMEX2>提醒我轉房租一萬二
取消<TIMEX2>明早</TIMEX2>的鬧鐘
再<TIMEX2>十分鐘</TIMEX2>叫我起來
<TIMEX2>每月15號</TIMEX2>記得繳卡費
<TIMEX2>父親節前一個禮拜</TIMEX2>提醒我訂蛋糕
音量調小一點，然後播五月天的歌
<TIMEX2>今晚七點二十</TIMEX2>提醒我追垃圾車
<TIMEX2>每隔一個鐘頭</TIMEX2>叫我起來喝水
<TIMEX2>農曆十月十五</TIMEX2>是幾月幾號
幫我訂<TIMEX2>週五晚上6點</TIMEX2>四個人的位子
導航到最近的全聯
過年前提醒我去銀行換新鈔
<TIMEX2>星期天</TIMEX2>的鬧鐘延後<TIMEX2>一個小時</TIMEX2>
<TIMEX2>兩個禮拜後</TIMEX2>提醒我換隱形眼鏡
<TIMEX2>明年三月</TIMEX2>護照到期要記得換
<TIMEX2>每週一三五早上七點</TIMEX2>叫我去晨跑
冷氣調到26度，<TIMEX2>三個小時後</TIMEX2>自動關掉
查一下<TIMEX2>上個禮拜</TIMEX2>走了幾步
待會經過家樂福提醒我買3號電池
<TIMEX2>初九凌晨</TIMEX2>要拜天公，先幫我記著
<TIMEX2>12/24</TIMEX2>交換禮物，預算五百
從<TIMEX2>下週</TIMEX2>開始<TIMEX2>每個工作天的8:15</TIMEX2>提醒我打卡
<TIMEX2>現在</TIMEX2>倫敦幾點
離<TIMEX2>中秋節</TIMEX2>還有多久
幫我把<TIMEX2>這週四</TIMEX2>跟<TIMEX2>下週四</TIMEX2>的家教都刪掉
[問卦] 有沒有<TIMEX2>禮拜一</TIMEX2>特別不想上班的八卦？
[請益] 年資<TIMEX2>3年</TIMEX2>，之後想轉職去竹科，offer該怎麼選
[心得] 排了<TIMEX2>兩個半小時</TIMEX2>的拉麵，老實說只值60分
[閒聊] <TIMEX2>今天</TIMEX2>的台股是怎樣 <TIMEX2>一個早上</TIMEX2>殺了400點
[情報] 全家霜淇淋第二支10元 只到<TIMEX2>這週日</TIMEX2>
[徵求] <TIMEX2>7/6</TIMEX2>小巨蛋黃2區連號兩張 可面交
[問題] 機車發不動 電瓶<TIMEX2>去年</TIMEX2>才換的
[公告] 違反板規3-2，水桶<TIMEX2>七天</TIMEX2>，再犯永桶
[討論] 大家覺得iPhone 15還能再戰<TIMEX2>幾年</TIMEX2>
[食記] 台南中西區 <TIMEX2>凌晨四點</TIMEX2>就開的牛肉湯
推 abc1234: <TIMEX2>十年前</TIMEX2>雞排一片才45 <TIMEX2>05/14 23:07</TIMEX2>
噓 qq5566: 這篇<TIMEX2>上禮拜</TIMEX2>不是才有人po過
→ lin0912: 樓上+1 我也等了<TIMEX2>三個月</TIMEX2>還沒到貨
推 五樓專業 先卡位等<TIMEX2>明天</TIMEX2>上新聞
如題，小弟<TIMEX2>今年</TIMEX2>32歲，北漂<TIMEX2>八年</TIMEX2>存款還不到一百萬，是不是沒救了
本魯<TIMEX2>昨天半夜</TIMEX2>肚子餓跑去小七，結果遇到<TIMEX2>好多年</TIMEX2>沒見的國中同學
剛剛那個地震也太大 搖了快<TIMEX2>半分鐘</TIMEX2>吧
笑死 <TIMEX2>2024</TIMEX2>了還有人在用IE
<TIMEX2>以前</TIMEX2>便當50塊有三樣菜 <TIMEX2>現在</TIMEX2>一百有找就偷笑了
原po是不是活在<TIMEX2>民國80年</TIMEX2>
台積電我<TIMEX2>前年十月</TIMEX2>390賣掉 到<TIMEX2>今天</TIMEX2>還在捶心肝
房貸揹<TIMEX2>40年</TIMEX2>，繳完都七十幾了
當兵<TIMEX2>那年</TIMEX2>在金門，<TIMEX2>每天晚上</TIMEX2>站哨冷到懷疑人生
七年級生表示：小時候<TIMEX2>禮拜六</TIMEX2>還要上<TIMEX2>半天</TIMEX2>課
樓下鄰居連續<TIMEX2>好幾個晚上</TIMEX2>都在唱卡拉OK，報警也沒用
面試完過了<TIMEX2>兩週</TIMEX2>都沒消息，是不是無聲卡了
我們公司年終保<TIMEX2>兩個月</TIMEX2>，但<TIMEX2>天天</TIMEX2>加班到<TIMEX2>十點</TIMEX2>
這部我給8.5分，前面有一點拖，後面十分精彩
更新到17.4.1之後超耗電，<TIMEX2>一個下午</TIMEX2>就掉了60%
有人知道<TIMEX2>今年的端午</TIMEX2>連假放幾號到幾號嗎
欸你<TIMEX2>禮拜五晚上</TIMEX2>有空嗎 想約吃火鍋
我大概<TIMEX2>七點半</TIMEX2>到，你們先點不用等我
不好意思塞車 會晚<TIMEX2>十分鐘</TIMEX2>
媽 我<TIMEX2>這禮拜</TIMEX2>不回去了 <TIMEX2>下禮拜六</TIMEX2>再回
好喔那就<TIMEX2>明天中午12點</TIMEX2>公司樓下見
<TIMEX2>昨晚</TIMEX2>追劇追到<TIMEX2>三點多</TIMEX2> <TIMEX2>今天</TIMEX2>整個超睏
你等等順便幫我買一杯珍奶 三分糖去冰
老闆說<TIMEX2>週一一早</TIMEX2>就要看到報告 傻眼
<TIMEX2>這週</TIMEX2>真的不行 改<TIMEX2>下週二</TIMEX2>或<TIMEX2>三</TIMEX2>可以嗎
我訂好了～<TIMEX2>8/10</TIMEX2>入住 <TIMEX2>兩晚</TIMEX2> 一人2350
早安！<TIMEX2>今天</TIMEX2>是<TIMEX2>立冬</TIMEX2>，記得吃麻油雞補一下喔
新年快樂～祝大家身體健康、年年有餘
<TIMEX2>除夕夜</TIMEX2>你們家幾點開飯啊
<TIMEX2>初四</TIMEX2>同學會要來的+1，<TIMEX2>晚上</TIMEX2>續攤唱歌
<TIMEX2>清明</TIMEX2>要回彰化掃墓，<TIMEX2>禮拜天下午</TIMEX2>才會上來
<TIMEX2>中秋</TIMEX2>要不要來我家頂樓烤肉 <TIMEX2>五點</TIMEX2>開始生火
<TIMEX2>跨年夜</TIMEX2>你要去101還是在家看轉播
<TIMEX2>聖誕夜</TIMEX2>餐廳都訂滿了啦 早就叫你<TIMEX2>上個月</TIMEX2>先訂
<TIMEX2>雙11</TIMEX2>買的東西到<TIMEX2>現在</TIMEX2>還沒出貨是正常的嗎
<TIMEX2>情人節</TIMEX2>又要一個人過了QQ
阿嬤說<TIMEX2>農曆七月</TIMEX2>不要去海邊玩水
<TIMEX2>元宵節當天</TIMEX2>廟口有猜燈謎，要帶小孩去嗎
<TIMEX2>兒童節</TIMEX2>跟<TIMEX2>清明節</TIMEX2>連在一起，總共放<TIMEX2>四天</TIMEX2>耶
<TIMEX2>光復節</TIMEX2>到底有沒有放假啊
<TIMEX2>國慶</TIMEX2>連假的車票我<TIMEX2>半夜12點</TIMEX2>就守著了還是沒搶到
各位家長，<TIMEX2>明天</TIMEX2>（<TIMEX2>5/16</TIMEX2>）要穿運動服，<TIMEX2>中午12:40</TIMEX2>放學
經理不好意思，小孩發燒，我<TIMEX2>今天上午</TIMEX2>想請假，<TIMEX2>下午一點半</TIMEX2>進公司
收到，我下班前給你，最晚<TIMEX2>明天一早</TIMEX2>
會議延到<TIMEX2>14:00</TIMEX2>，改在12樓B會議室
王姐<TIMEX2>下星期</TIMEX2>開始請育嬰假<TIMEX2>半年</TIMEX2>，她的案子先轉給我
團購的芒果<TIMEX2>禮拜四</TIMEX2>到貨，請大家<TIMEX2>晚上八點</TIMEX2>前來管理室拿
房東說<TIMEX2>九月</TIMEX2>起要漲一千，我想說住到<TIMEX2>年底</TIMEX2>就搬
你上次借的2000什麼時候要還 都快<TIMEX2>半年</TIMEX2>了
我在3號出口 你直接走過去就看得到
再給我<TIMEX2>五分鐘</TIMEX2> 快好了
你很誇張欸 讓我等了<TIMEX2>一個多鐘頭</TIMEX2>
<TIMEX2>前幾天</TIMEX2>在夜市遇到你哥 他瘦超多
<TIMEX2>最近</TIMEX2>好累 好想放<TIMEX2>一整個禮拜</TIMEX2>的假
<TIMEX2>那天</TIMEX2>是我口氣不好，對不起啦
<TIMEX2>那時候</TIMEX2>我們才大一，轉眼都畢業<TIMEX2>十幾年</TIMEX2>了
改天再約啦 這陣子真的有點忙
預產期是<TIMEX2>11月中</TIMEX2>，<TIMEX2>現在</TIMEX2>已經開始睡不好了
寶寶<TIMEX2>昨天夜裡</TIMEX2>醒了四次，我<TIMEX2>整晚</TIMEX2>幾乎沒闔眼
牙醫幫我約<TIMEX2>下個禮拜三早上十點十分</TIMEX2>
教授說論文<TIMEX2>五月底</TIMEX2>以前沒交就等<TIMEX2>明年</TIMEX2>
期中考在<TIMEX2>第九週</TIMEX2>，範圍是第1到第5章
這學期早八有<TIMEX2>三天</TIMEX2>，我真的會死
打工排班出來了，我是<TIMEX2>二</TIMEX2>、<TIMEX2>四</TIMEX2>、<TIMEX2>六</TIMEX2>的晚班
我<TIMEX2>10號</TIMEX2>才發薪水 <TIMEX2>這幾天</TIMEX2>只能吃土
飛機<TIMEX2>禮拜二清晨6:35</TIMEX2>的 所以<TIMEX2>四點</TIMEX2>就要出門
去日本玩<TIMEX2>五天四夜</TIMEX2>，三萬塊夠嗎
他已讀不回<TIMEX2>三天</TIMEX2>了 我還要再密他嗎
我們<TIMEX2>上上禮拜</TIMEX2>就分了 你不知道喔
每次約都遲到 下次再這樣就不揪你了
健身房我<TIMEX2>一週</TIMEX2>去三次，練了<TIMEX2>兩三個月</TIMEX2>一點效果都沒有
外送員說再<TIMEX2>20分</TIMEX2>到，結果<TIMEX2>40分鐘</TIMEX2>過去了還沒看到人
垃圾車<TIMEX2>傍晚五點五十</TIMEX2>會到巷口，你記得拿下去
爸<TIMEX2>禮拜一</TIMEX2>要照胃鏡，<TIMEX2>前一天晚上</TIMEX2>不能吃東西
<TIMEX2>今早</TIMEX2>量體重又多了1.5公斤 崩潰
拜託<TIMEX2>明天</TIMEX2>放颱風假 我願意吃素<TIMEX2>一個月</TIMEX2>
<TIMEX2>週末</TIMEX2>要幹嘛？沒事的話<TIMEX2>禮拜日</TIMEX2>去爬象山
<TIMEX2>上週六</TIMEX2>那家早午餐還不錯，就是貴了一點
那間<TIMEX2>禮拜二</TIMEX2>公休啦 你<TIMEX2>禮拜三</TIMEX2>再去
<TIMEX2>月底</TIMEX2>了 誰可以借我五百 <TIMEX2>月初</TIMEX2>還
我阿公是<TIMEX2>民國25年</TIMEX2>生的，到<TIMEX2>現在</TIMEX2>還<TIMEX2>每天清晨</TIMEX2>去巡田水
這台是<TIMEX2>2018年</TIMEX2>出廠的，跑了6萬8，開價32萬合理嗎
我<TIMEX2>108年</TIMEX2>考上的，<TIMEX2>當時</TIMEX2>錄取率才3%多
<TIMEX2>105學年</TIMEX2>入學的還適用舊的畢業門檻嗎
勞保年資<TIMEX2>二十五年</TIMEX2>，<TIMEX2>115年7月</TIMEX2>退的話可以領多少
保單繳了<TIMEX2>6年</TIMEX2>，<TIMEX2>明年初</TIMEX2>期滿，要解約還是放著
定期定額0050<TIMEX2>每個月6號</TIMEX2>扣款，<TIMEX2>五年</TIMEX2>下來報酬率快七成
遊戲<TIMEX2>今天下午</TIMEX2>維修到<TIMEX2>六點</TIMEX2>，補償300鑽
<TIMEX2>今晚8點</TIMEX2>開台，抽三位送週邊
第二季<TIMEX2>下禮拜五</TIMEX2>就要上了，我第一季還沒看完
他剛剛才說要減肥，轉頭就點了大份鹹酥雞
周末哥跟夏天妹這兩個暱稱到底是誰取的
我選2號餐，飲料換大杯，薯條不要加鹽
這題答案是3/4不是4/5啦，你再算一次
手機0912-000-520，到了再打給我
你說的這兩點我都同意，但第三點真的不行
天啊這也太扯，根本是千載難逢的機會
三天兩頭就當機，這什麼爛系統
我媽<TIMEX2>每個禮拜天</TIMEX2>都去教會做禮拜，<TIMEX2>中午</TIMEX2>才會回來
<TIMEX2>昨天</TIMEX2>跟<TIMEX2>前天</TIMEX2>都在下雨，衣服曬了<TIMEX2>三四天</TIMEX2>還是濕的
<TIMEX2>後天早上</TIMEX2>我載你去車站，<TIMEX2>九點一刻</TIMEX2>的車對吧
先睡了 <TIMEX2>明天</TIMEX2>再聊 晚安
<TIMEX2>今年</TIMEX2>過年比較早，<TIMEX2>1月底</TIMEX2>就<TIMEX2>除夕</TIMEX2>了
<TIMEX2>去年中秋</TIMEX2>剛好遇到颱風，柚子掉了一地
<TIMEX2>明年</TIMEX2>暑假想去澎湖看花火節
<TIMEX2>這兩天</TIMEX2>喉嚨怪怪的，晚點去診所看一下
從<TIMEX2>早上</TIMEX2>忙到<TIMEX2>現在</TIMEX2>連一口水都還沒喝
你幾點下班？我<TIMEX2>六點</TIMEX2>過後都可以
約<TIMEX2>週四中午</TIMEX2>好了，我<TIMEX2>下午2點</TIMEX2>還要趕回去開會
<TIMEX2>下週末</TIMEX2>我妹結婚，<TIMEX2>禮拜五</TIMEX2>就要先下高雄
桃園市政府<TIMEX2>113年5月</TIMEX2>起試辦長者免費接駁，<TIMEX2>半年後</TIMEX2>再視搭乘率決定是否擴大。
審計部報告指出，該館<TIMEX2>110</TIMEX2>至<TIMEX2>112年度</TIMEX2>參觀人次逐年下滑，<TIMEX2>去年</TIMEX2>更不到預估的兩成。
經濟部統計，<TIMEX2>113年4月</TIMEX2>外銷訂單471億美元，終止連<TIMEX2>2個月</TIMEX2>的負成長。
金管會要求各銀行在<TIMEX2>今年第4季</TIMEX2>前完成系統改版，並自<TIMEX2>114年</TIMEX2>起<TIMEX2>每季</TIMEX2>申報一次。
行政院長<TIMEX2>週二</TIMEX2>在立院答詢時承諾，<TIMEX2>三個月</TIMEX2>內會提出具體方案。
朝野協商從<TIMEX2>上午10點</TIMEX2>談到<TIMEX2>深夜</TIMEX2>仍無共識，院長宣布<TIMEX2>下週五</TIMEX2>繼續處理。
罷免案連署書須在<TIMEX2>60天</TIMEX2>內送件，領銜人說截至<TIMEX2>昨天</TIMEX2>已收到2萬1千份。
南投縣府表示，清境農場<TIMEX2>大年初三</TIMEX2>單日湧入1.8萬人，台14甲線直到<TIMEX2>晚間</TIMEX2>才紓解。
鹿港龍舟賽<TIMEX2>6月8</TIMEX2>、<TIMEX2>9</TIMEX2>、<TIMEX2>10日</TIMEX2>一連舉行<TIMEX2>三天</TIMEX2>，決賽安排在<TIMEX2>端午節晚上</TIMEX2>。
白沙屯媽祖<TIMEX2>18日凌晨0時40分</TIMEX2>起駕，報名香燈腳突破17萬人，預定<TIMEX2>26日下午</TIMEX2>回宮。
鹽水蜂炮<TIMEX2>正月十四</TIMEX2>、<TIMEX2>十五</TIMEX2>連放<TIMEX2>兩天</TIMEX2>，消防局提醒務必戴全罩式安全帽。
雞籠中元祭<TIMEX2>農曆七月十四日晚間</TIMEX2>放水燈，市區自<TIMEX2>17時</TIMEX2>起分階段封路。
阿里山花季<TIMEX2>3月10日</TIMEX2>揭幕，櫻王<TIMEX2>目前</TIMEX2>開了約三成，估計<TIMEX2>下週中</TIMEX2>滿開。
黑鮪魚季第一鮪<TIMEX2>今天清晨</TIMEX2>進港，重213公斤，每公斤拍出1萬200元。
漁民說<TIMEX2>往年這個時候</TIMEX2>早就滿載，<TIMEX2>今年</TIMEX2>入冬以來卻只出海了五趟。
果農苦等<TIMEX2>一整年</TIMEX2>，眼看再<TIMEX2>10天</TIMEX2>就能採收，一場冰雹全泡湯。
氣象專家分析，<TIMEX2>今年夏天</TIMEX2>恐怕比<TIMEX2>去年</TIMEX2>更熱，<TIMEX2>秋季</TIMEX2>颱風也可能偏多。
這波冷氣團影響到<TIMEX2>週四清晨</TIMEX2>，<TIMEX2>週五白天</TIMEX2>短暫回溫，<TIMEX2>週末</TIMEX2>又有另一波南下。
<TIMEX2>今晚</TIMEX2>至<TIMEX2>明晨</TIMEX2>輻射冷卻明顯，新竹以北空曠地區可能只有8度。
<TIMEX2>明後兩天</TIMEX2>適逢年度大潮，沿海低窪地區請留意<TIMEX2>上午10時左右</TIMEX2>的滿潮。
地震測報中心表示，<TIMEX2>未來3</TIMEX2>至<TIMEX2>5天</TIMEX2>不排除還有規模5以上的餘震。
消防署統計，<TIMEX2>過去24小時</TIMEX2>全台有43人因低溫猝死送醫，年紀最輕的僅39歲。
護理師<TIMEX2>一天</TIMEX2>要顧15床，常常<TIMEX2>十幾個小時</TIMEX2>沒空上廁所，離職率創<TIMEX2>10年</TIMEX2>新高。
院方說，病患<TIMEX2>上月28日</TIMEX2>轉入加護病房，搶救<TIMEX2>兩週後</TIMEX2>仍在<TIMEX2>本月11日晚間</TIMEX2>不治。
國健署建議<TIMEX2>每週</TIMEX2>運動<TIMEX2>150分鐘</TIMEX2>，45歲以上民眾<TIMEX2>每2年</TIMEX2>做一次篩檢。
專案小組跟監<TIMEX2>數月</TIMEX2>，<TIMEX2>前天清晨</TIMEX2>兵分六路搜索，查扣現金1,900萬元。
嫌犯供稱案發<TIMEX2>當時</TIMEX2>在家睡覺，但手機定位顯示他<TIMEX2>當天凌晨1點半</TIMEX2>曾出現在現場。
監理站指出，該車<TIMEX2>5年</TIMEX2>內已有3次酒駕紀錄，牌照將吊扣<TIMEX2>2年</TIMEX2>。
女子<TIMEX2>週一上午</TIMEX2>到銀行說要匯款給「未婚夫」，行員與警方勸了快<TIMEX2>2小時</TIMEX2>才擋下。
法院裁定自<TIMEX2>5月20日</TIMEX2>起延長羈押<TIMEX2>2月</TIMEX2>，律師當庭表示將提抗告。
台南一間國小<TIMEX2>昨天中午</TIMEX2>傳出疑似食物中毒，到<TIMEX2>今天上午</TIMEX2>累計37名學童不適。
校方表示，該系自<TIMEX2>114學年度</TIMEX2>起停招，在校生的權益不受影響。
分科測驗因颱風順延<TIMEX2>兩天</TIMEX2>，放榜日也跟著延到<TIMEX2>8月中旬</TIMEX2>。
高鐵宣布<TIMEX2>7月</TIMEX2>起<TIMEX2>每週</TIMEX2>增開12班，多數集中在<TIMEX2>週五傍晚</TIMEX2>與<TIMEX2>週日下午</TIMEX2>。
機捷<TIMEX2>今天早上8點12分</TIMEX2>發生號誌異常，列車延誤<TIMEX2>約15分鐘</TIMEX2>，影響約3,000人。
桃機預估<TIMEX2>春節</TIMEX2>疏運期間日均運量13萬人次，建議旅客提早<TIMEX2>3小時</TIMEX2>報到。
YouBike<TIMEX2>前30分鐘</TIMEX2>免費<TIMEX2>2月28日</TIMEX2>恢復，<TIMEX2>首月</TIMEX2>租借量就成長了四成。
台積電<TIMEX2>18日</TIMEX2>舉行法說會，重申<TIMEX2>2025年下半年</TIMEX2>量產2奈米的時程不變。
這檔ETF採月配息，<TIMEX2>本月</TIMEX2>每單位配0.2元，想領息最晚要在<TIMEX2>16日</TIMEX2>買進。
金價<TIMEX2>今年</TIMEX2>來漲逾兩成，銀樓老闆說入行<TIMEX2>30多年</TIMEX2>沒看過這種行情。
建商坦言缺工嚴重，原本<TIMEX2>今年底</TIMEX2>要交屋的案子恐怕延到<TIMEX2>後年第一季</TIMEX2>。
人力銀行調查，新鮮人平均要花<TIMEX2>2.3個月</TIMEX2>才找到工作，起薪3萬4,000元。
職籃總冠軍賽G7<TIMEX2>週日下午5點</TIMEX2>在新莊開打，門票<TIMEX2>昨天</TIMEX2>開賣不久就完售。
旅美投手<TIMEX2>去年9月</TIMEX2>動刀，復健長達<TIMEX2>一年</TIMEX2>，<TIMEX2>今天</TIMEX2>終於在3A登板。
球后苦戰<TIMEX2>71分鐘</TIMEX2>，以21比19、18比21、21比15晉級，<TIMEX2>明天</TIMEX2>將爭取本季第2冠。
國片上映<TIMEX2>12天</TIMEX2>票房破億，導演<TIMEX2>昨晚</TIMEX2>兌現承諾到西門町發雞排。
資深藝人<TIMEX2>上週三</TIMEX2>在睡夢中辭世，享壽88歲，告別式訂於<TIMEX2>下月2日</TIMEX2>舉行。
兩人愛情長跑<TIMEX2>9年</TIMEX2>，選在<TIMEX2>5月20日</TIMEX2>登記，婚宴則要等到<TIMEX2>明年春天</TIMEX2>。
金鐘獎入圍名單<TIMEX2>今天下午</TIMEX2>揭曉，《八尺門》等劇表現亮眼，典禮<TIMEX2>10月19日</TIMEX2>登場。
日本氣象廳說，強震發生在<TIMEX2>當地時間1日下午4時10分</TIMEX2>（<TIMEX2>台北時間下午3時10分</TIMEX2>）。
外交部表示，<TIMEX2>迄今</TIMEX2>沒有接獲國人傷亡的消息，<TIMEX2>日後</TIMEX2>也會持續與當地保持聯繫。
部長強調，<TIMEX2>過去8年</TIMEX2>政府已投入上千億元，<TIMEX2>未來4年</TIMEX2>還會再加碼。
學者認為，少子化不是一朝一夕造成的，光靠發錢只能解決一時的問題。
民眾抱怨，公車站牌的說明天差地遠，照著走過去才發現早就遷移。
市府表示，該項目前期規劃經費為850萬元，其中三分之二由中央補助。
這款月餅一顆就有790大卡，相當於2.8碗白飯，營養師建議切成四分之一分著吃。
《今周刊》與《天下》都報導了這起併購案，交易金額約38億元。
青少年與成年人的票價相同，65歲以上長者及3歲以下幼童免費。
大盤在2萬點附近震盪，5日線與月線糾結，分析師建議持股降到五成。
警方在中山路2段115號前攔下該車，當場查獲毒品咖啡包120包。
一日遊行程包含九份、十分老街與野柳，每人1,299元含午餐。
十分瀑布步道因落石封閉，預計<TIMEX2>下週三</TIMEX2>重新開放。
活動日期：<TIMEX2>113年10月5日</TIMEX2>（<TIMEX2>六</TIMEX2>）至<TIMEX2>10月6日</TIMEX2>（<TIMEX2>日</TIMEX2>），<TIMEX2>每日10:00</TIMEX2>-<TIMEX2>18:00</TIMEX2>。
資料更新日期：<TIMEX2>113-05-20</TIMEX2>，下次更新預定於<TIMEX2>113年6月20日</TIMEX2>。
會議紀錄：<TIMEX2>113.4.18</TIMEX2>第3次行政會議通過，自<TIMEX2>113年8月1日</TIMEX2>施行。
本要點於<TIMEX2>96年3月</TIMEX2>訂定，<TIMEX2>108年12月</TIMEX2>及<TIMEX2>112年7月</TIMEX2>兩度修正。
抄表日<TIMEX2>113/03/12</TIMEX2>，計費期間<TIMEX2>113/01/11</TIMEX2>至<TIMEX2>113/03/11</TIMEX2>，共<TIMEX2>61天</TIMEX2>，用電412度。
補助對象須於<TIMEX2>112年12月31日</TIMEX2>以前設籍本縣，且<TIMEX2>最近一年</TIMEX2>在國內居住超過<TIMEX2>183天</TIMEX2>。
育兒津貼於<TIMEX2>次月底</TIMEX2>前撥入帳戶，遇假日則提前至<TIMEX2>前一個工作日</TIMEX2>。
公告期間<TIMEX2>三十日</TIMEX2>，自<TIMEX2>一一三年五月二十日</TIMEX2>起算，期滿無人異議即辦理登記。
本校<TIMEX2>113學年度</TIMEX2>第1學期於<TIMEX2>8月30日</TIMEX2>開學，<TIMEX2>114年1月20日</TIMEX2>休業式。
畢業典禮<TIMEX2>6月1日上午9點</TIMEX2>開始，畢業生請提前<TIMEX2>半小時</TIMEX2>到體育館集合。
<TIMEX2>5月</TIMEX2>的壽星請在<TIMEX2>這個禮拜五</TIMEX2>以前到福委會領禮券，逾期不候。
連假期間（<TIMEX2>4/4</TIMEX2>-<TIMEX2>4/7</TIMEX2>）客服暫停服務，留言將於<TIMEX2>4/8</TIMEX2>起依序回覆。
因應<TIMEX2>228和平紀念日</TIMEX2>，本診所<TIMEX2>當天</TIMEX2>僅看早診，掛號至<TIMEX2>11:30</TIMEX2>。
里辦公處<TIMEX2>本週六早上6點半</TIMEX2>舉辦健走，走完全程可兌換摸彩券一張。
登革熱噴藥訂在<TIMEX2>後天上午</TIMEX2>，請住戶務必留人在家，噴完<TIMEX2>30分鐘後</TIMEX2>再開窗。
瓦斯安檢人員將於<TIMEX2>5/23</TIMEX2>、<TIMEX2>5/24</TIMEX2>分批到府，不會收取任何費用。
欸<TIMEX2>禮拜四</TIMEX2>的羽球取消喔，場地被借走了，<TIMEX2>下禮拜</TIMEX2>照舊
我<TIMEX2>星期六</TIMEX2>要補班，<TIMEX2>星期日</TIMEX2>又要值班，根本沒休到
啊你不是說<TIMEX2>上禮拜一</TIMEX2>就寄了，怎麼<TIMEX2>今天</TIMEX2>才到
那個<TIMEX2>禮拜六下午兩三點</TIMEX2>過去方便嗎
<TIMEX2>這個禮拜</TIMEX2>都在趕案子，<TIMEX2>每天</TIMEX2>睡不到<TIMEX2>五個小時</TIMEX2>
他<TIMEX2>一個禮拜</TIMEX2>才回我一次訊息，是要怎麼聊
醫生說藥先吃<TIMEX2>三個禮拜</TIMEX2>，<TIMEX2>六月初</TIMEX2>再回去抽血
<TIMEX2>幾個禮拜前</TIMEX2>訂的沙發終於要來了，司機說<TIMEX2>下午三點</TIMEX2>到<TIMEX2>五點</TIMEX2>之間
我<TIMEX2>週一</TIMEX2>到<TIMEX2>週三</TIMEX2>在台中出差，有事<TIMEX2>週四</TIMEX2>再說
<TIMEX2>隔週的週二</TIMEX2>記得交讀書心得，一千字就好
<TIMEX2>上個月</TIMEX2>確診，咳了<TIMEX2>一個半月</TIMEX2>才好
連假<TIMEX2>最後一天</TIMEX2>國道一定爆，我們<TIMEX2>中午</TIMEX2>前就出發吧
<TIMEX2>年初</TIMEX2>立的flag到<TIMEX2>現在</TIMEX2>一個都沒達成
<TIMEX2>大前天</TIMEX2>買的鮮奶還能喝嗎 上面寫<TIMEX2>5/18</TIMEX2>到期
<TIMEX2>晚上11點</TIMEX2>後不要再傳公事給我了 謝謝
考完統測<TIMEX2>隔天</TIMEX2>就去打工，做到<TIMEX2>八月底</TIMEX2>剛好存到一台機車
我家貓<TIMEX2>每天清晨五點</TIMEX2>準時踩我的臉，<TIMEX2>週末</TIMEX2>也不放過
過年期間胖了3公斤，<TIMEX2>元宵</TIMEX2>過後一定要開始減
下次禮拜幾上課啊？我記得老師說<TIMEX2>12號</TIMEX2>停一次
尾牙抽到吸塵器，<TIMEX2>明天</TIMEX2>帶去給妳
阿姨說<TIMEX2>冬天</TIMEX2>泡湯最好<TIMEX2>早上</TIMEX2>去，人比較少
上次那個<TIMEX2>三十秒</TIMEX2>的影片你還有留嗎 傳給我一下
好啦不吵了，<TIMEX2>今後</TIMEX2>家事一人一半，<TIMEX2>禮拜天</TIMEX2>誰都不准賴床
農糧署<TIMEX2>今（12）日</TIMEX2>公布最新的蔬果批發行情。
鐵路局<TIMEX2>昨（3）日深夜</TIMEX2>完成搶修，列車恢復雙向通行。
氣象署提醒，<TIMEX2>明（21）日</TIMEX2>山區要留意豪雨。
消防局<TIMEX2>今（6）日上午</TIMEX2>接獲通報，隨即派員前往。
球團<TIMEX2>昨（28）日</TIMEX2>證實，洋將已經返國治療。
市場<TIMEX2>昨（15）日晚間</TIMEX2>傳出火警，所幸無人受傷。
自來水公司表示，<TIMEX2>明（8）天</TIMEX2>部分地區將降壓供水。
議會<TIMEX2>今(24)日</TIMEX2>三讀通過追加預算。
警方<TIMEX2>昨(11)日下午</TIMEX2>在港邊尋獲失竊的貨車。
燈會<TIMEX2>今（2）天</TIMEX2>開幕，周邊道路實施管制。
新館<TIMEX2>明(30)日</TIMEX2>起開放民眾預約參觀。
台股<TIMEX2>今（19）日</TIMEX2>開高走低，成交量明顯萎縮。
校方<TIMEX2>昨（25）天</TIMEX2>發出聲明，強調會配合調查。
一名男子<TIMEX2>今（4）日凌晨</TIMEX2>騎車自撞分隔島。
歌手<TIMEX2>今（27）晚</TIMEX2>在小巨蛋開唱，門票早已售罄。
<TIMEX2>農曆明年二月初二</TIMEX2>土地公廟要辦桌。
<TIMEX2>農曆今年臘月廿六</TIMEX2>開始放年假。
他們打算<TIMEX2>農曆明年三月</TIMEX2>訂婚。
<TIMEX2>昨（13）日晚間</TIMEX2>有民眾在河堤發現受傷的水鳥。
<TIMEX2>今（16）日中午</TIMEX2>起，園區暫停售票。
<TIMEX2>昨（22）日傍晚</TIMEX2>一場雷雨造成多處積水。
<TIMEX2>明（14）日清晨</TIMEX2>低溫可能下探十度。
<TIMEX2>今（18）日晚間</TIMEX2>將有流星雨。
<TIMEX2>昨（26）日上午</TIMEX2>法院開庭審理此案。
</TEXT>
</DOC>
