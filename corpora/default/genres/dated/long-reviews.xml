<DOCS>
<DOC><DOCID>long-reviews-1</DOCID><DATE_TIME>2023-09-04T21:37</DATE_TIME>
<TEXT>位置满分，隔音劝退
评分：3.5　房型：高级双床房　出游类型：家庭亲子
一直懒得写，<TIMEX2 VAL="2023-09-04">今天</TIMEX2>整理照片才想起来。带老人孩子住了<TIMEX2 VAL="P3D">三晚</TIMEX2>，含早均价468。到店是<TIMEX2 VAL="XXXX-XX-XXT13:00">下午一点</TIMEX2>，前台说<TIMEX2 VAL="XXXX-XX-XXT14:00">两点</TIMEX2>以后才有房，我们在大堂干坐了<TIMEX2 VAL="PT50M">五十分钟</TIMEX2>，连杯水都没有。房间在12楼，32平米，床垫偏软，卫生还过得去。
最大的问题是吵。楼下就是小吃街，<TIMEX2 VAL="XXXX-XX-XXTDT">白天</TIMEX2>看不出来，一到<TIMEX2 VAL="XXXX-XX-XXTNI">晚上</TIMEX2>全是划拳的。<TIMEX2 VAL="XXXX-XX-XXTNI">当天夜里</TIMEX2>孩子被吵醒两回，<TIMEX2 VAL="XXXX-XX-XXTMO">第二天一早</TIMEX2>我去找值班经理，她倒是痛快，给换到背街的1806，还送了果盘。换完以后确实好一点，就是空调有股潮味。
再说说带娃相关的。儿童拖鞋、牙刷要打电话才送，婴儿床全店只有2张，我们没排上。3楼有个所谓的乐园，其实就是一个滑梯加一池海洋球，球上一层灰。浴室没有防滑垫，老人洗澡得留神。
早餐<TIMEX2 VAL="XXXX-XX-XXT07:00">7点</TIMEX2>到<TIMEX2 VAL="XXXX-XX-XXT09:30">9点半</TIMEX2>，品种二三十样，现煮的米粉不错，去晚了要排队。出门左转300米是地铁2号线，到古城步行<TIMEX2 VAL="PT10M">十分钟</TIMEX2>。停车<TIMEX2 VAL="P1D">一天</TIMEX2>收40，订房页面上没写，这个要扣分。
另外，退房时开的发票抬头错了，<TIMEX2 VAL="2023-09-03">昨天</TIMEX2>打电话又催了一遍，说<TIMEX2 VAL="2023-09-06">周三</TIMEX2>寄出，希望别再让我等。</TEXT></DOC>
<DOC><DOCID>long-reviews-2</DOCID><DATE_TIME>2018-05-22T10:14</DATE_TIME>
<TEXT>这家是同事推荐的，出差顺便住了<TIMEX2 VAL="P1D">一晚</TIMEX2>。飞机晚点，落地已经<TIMEX2 VAL="XXXX-XX-XXT23:00">夜里十一点多</TIMEX2>，本来没指望还有接机，没想到师傅举着牌子一直在3号门等，路上开了<TIMEX2 VAL="PT20M">二十来分钟</TIMEX2>。前台小伙子看我没吃饭，让厨房下了碗面，没收钱，这一点十分加分。
酒店是<TIMEX2 VAL="2006">2006年</TIMEX2>开的，设施看得出年头，电视还是32寸的，插座只有两个，地毯边上有烟头烫的洞。不过床品干净，水压足，热水<TIMEX2 VAL="PT24H">24小时</TIMEX2>都有。无线网很慢，一个20M的附件传了<TIMEX2 VAL="PT30M">半个小时</TIMEX2>，弄到<TIMEX2 VAL="XXXX-XX-XXT02:00">凌晨两点</TIMEX2>才睡。
<TIMEX2 VAL="XXXX-XX-XXTMO">早上</TIMEX2>拉开窗帘才发现对面就是湖，好多人在跑步。<TIMEX2 VAL="XXXX-XX-XXTMO">上午</TIMEX2>去客户那里开会，<TIMEX2 VAL="XXXX-XX-XXTMI">中午</TIMEX2>赶不回来，打电话过去，同意免费延到<TIMEX2 VAL="XXXX-XX-XXT15:00">三点</TIMEX2>退房。走的时候把充电器落在床头，<TIMEX2 VAL="XXXX-XX-XX">隔天</TIMEX2>他们就给寄出来了。
餐厅在二楼，品种不算多，胜在都是热乎的，小馄饨和生煎比外面店里的还好。健身房只有两台跑步机，其中一台贴着维修的条子。洗衣房免费，带烘干，对出差的人来说比什么欢迎水果都实用。
协议价298，在这个地段算很实在了。听说<TIMEX2 VAL="2018-H2">今年下半年</TIMEX2>要停业装修，但愿别涨太多。<TIMEX2 VAL="2018-06">下个月</TIMEX2>还得来一趟，应该还是订这里。给后来的朋友提个醒：尾号01、02的房间挨着电梯，尽量别要。</TEXT></DOC>
<DOC><DOCID>long-reviews-3</DOCID><DATE_TIME>2021-11-09T23:05</DATE_TIME>
<TEXT>【宜蘭住宿】山腳下的溫泉民宿，優缺點老實說
這間從<TIMEX2 VAL="2020">去年</TIMEX2>就放在口袋名單，<TIMEX2 VAL="XXXX-WXX-WE">週末</TIMEX2>永遠客滿，最後是請假才排到的。雙人房一泊二食4,800元，訂金先匯三成。
出發<TIMEX2 VAL="XXXX-XX-XX">當天</TIMEX2>下大雨，國道5號塞了快<TIMEX2 VAL="PT2H">兩個小時</TIMEX2>，<TIMEX2 VAL="XXXX-XX-XXTEV">傍晚</TIMEX2>才到。闆娘撐著傘出來帶路，先端上薑茶，第一印象很好。房間大約12坪，石砌浴池可以泡兩個人，只是放滿水要<TIMEX2 VAL="PT40M">40分鐘</TIMEX2>，建議一進房就先開。
晚餐<TIMEX2 VAL="XXXX-XX-XXT18:30">六點半</TIMEX2>開始，是七道菜的無菜單料理，櫻桃鴨和三星蔥餅都好吃，生魚片就普通。附近沒有路燈也沒有超商，<TIMEX2 VAL="XXXX-XX-XXTNI">晚上</TIMEX2>只能待在房裡。<TIMEX2 VAL="XXXX-XX-XXTNI">半夜</TIMEX2>被蚊子叮醒，翻遍抽屜找不到電蚊香，扣一顆星。
<TIMEX2 VAL="XXXX-XX-XXT08:00">隔天早上八點</TIMEX2>吃清粥小菜，飯後借腳踏車繞田埂一圈，<TIMEX2 VAL="XXXX-XX-XXT11:00">十一點</TIMEX2>退房。老闆說<TIMEX2 VAL="XXXX-SU">夏天</TIMEX2>會改放冷泉，<TIMEX2 VAL="XXXX-SP">春天</TIMEX2>後山還有螢火蟲。
交通方面，沒開車的人可以搭到礁溪轉運站，再轉計程車，車資約250元。最後一段產業道路很窄，會車要有點技術。館內沒有電梯，帶長輩的記得指定1樓；不提供拋棄式備品，牙刷請自己帶。
整體給4顆星。<TIMEX2 VAL="2021-11-09TNI">今晚</TIMEX2>看到粉專公告<TIMEX2 VAL="2022-01">明年一月</TIMEX2>起要調漲，想去的人手腳要快，我已經先訂了<TIMEX2 VAL="2021-12-18">12月18日</TIMEX2>帶爸媽再去一次。</TEXT></DOC>
<DOC><DOCID>long-reviews-4</DOCID><DATE_TIME>2024-03-16T15:48</DATE_TIME>
<TEXT>口味：4.0　环境：3.5　服务：1.0　人均：¥163
从大学吃到<TIMEX2 VAL="PRESENT_REF">现在</TIMEX2>，算起来有<TIMEX2 VAL="P9Y">九年</TIMEX2>了，头一回给差评。
那次是给我妈过生日，提前<TIMEX2 VAL="P1W">一个星期</TIMEX2>订的包间，说好<TIMEX2 VAL="XXXX-XX-XXT18:00">晚上六点</TIMEX2>到。<TIMEX2 VAL="XXXX-XX-XX">前一天</TIMEX2>店里还来电话确认了人数，结果<TIMEX2 VAL="XXXX-XX-XXT17:50">当天五点五十</TIMEX2>我们一家九口到门口，迎宾说查不到记录，包间已经给别人了。让八十岁的外婆坐在塑料凳上等位，前面还有17桌。<TIMEX2 VAL="XXXX-XX-XXT19:15">七点一刻</TIMEX2>总算在过道边拼了张桌子，点了12个菜，烤鸭<TIMEX2 VAL="XXXX-XX-XXT20:00">八点多</TIMEX2>才上来，饼都硬了。
其他菜也说一下：清蒸鲈鱼128一条，肚子里还带着血丝，端回去重蒸，再上来肉就老了；上汤豆苗咸得没法入口；说好送的长寿面，催了三遍才想起来。整个大厅就4个服务员，茶水全靠自己去接。
平心而论，糖醋小排和三鲜锅巴还是<TIMEX2 VAL="PAST_REF">以前</TIMEX2>的味道，分量也没缩水。可结账的时候又说满500减80的券只限<TIMEX2 VAL="XXXX-WXX-1">周一</TIMEX2>到<TIMEX2 VAL="XXXX-WXX-4">周四</TIMEX2>用，买的时候页面上根本没有这一条。
<TIMEX2 VAL="XXXX-XX-XX">第二天</TIMEX2>我向平台投诉，店长答应<TIMEX2 VAL="P3D">三天</TIMEX2>内答复，然后就没了下文。直到<TIMEX2 VAL="2024-03-16TMO">今天上午</TIMEX2>才有人加我微信，开口就是送两张代金券，让我别写评价。不好意思，不缺这个。真想吃的建议<TIMEX2 VAL="XXXX-XX-XXTMI">中午</TIMEX2>去，人少一半，别订什么包间。</TEXT></DOC>
<DOC><DOCID>long-reviews-5</DOCID><DATE_TIME>2016-08-11T08:52</DATE_TIME>
<TEXT>海景是真的，别的就不要期望太高
我们是两家人自驾去的，订了两间270度海景套房。<TIMEX2 VAL="XXXX-XX-XX">第一天</TIMEX2>到得早，<TIMEX2 VAL="XXXX-XX-XXT10:00">上午十点</TIMEX2>就给办了入住，押金每间1000。阳台很大，躺在床上能看日出，<TIMEX2 VAL="XXXX-XX-XXT05:00">早晨五点多</TIMEX2>天就亮了，窗帘不太遮光，爱睡懒觉的自己带眼罩。
房间标的是68平，实际感觉没那么大。海边潮气重，衣柜一打开就是霉味，泳衣晾在阳台上怎么都不干。两间房明明备注了要挨着，结果一间在9楼，一间在15楼，电梯还得刷卡，串个门都费劲。
私家沙滩要穿过一条马路，沙子比较粗。<TIMEX2 VAL="XXXX-XX-XXTAF">下午</TIMEX2>晒得根本待不住，一般<TIMEX2 VAL="XXXX-XX-XXT16:00">四点</TIMEX2>以后才有人下水。泳池开到<TIMEX2 VAL="XXXX-XX-XXT21:00">晚上九点</TIMEX2>，水深1.2到1.6米，没看见救生员。
<TIMEX2 VAL="XXXX-XX-XX">第二天</TIMEX2>在前台报了海岛一日游，每人260，<TIMEX2 VAL="XXXX-XX-XXT07:30">七点半</TIMEX2>集合，坐船<TIMEX2 VAL="PT1H30M">一个半小时</TIMEX2>，吐得一塌糊涂。<TIMEX2 VAL="XXXX-XX-XXTEV">傍晚</TIMEX2>回来发现房间没打扫，湿毛巾还堆在地上。<TIMEX2 VAL="XXXX-XX-XXTNI">当晚</TIMEX2>又停了一次电，问就是线路检修。<TIMEX2 VAL="XXXX-XX-XX">第三天</TIMEX2>我们干脆提前走了，剩下的房费扯了好久才同意退。
<TIMEX2 VAL="2013">2013年</TIMEX2>刚开业时来过，<TIMEX2 VAL="2013">那时候</TIMEX2>服务真不是这样。退款<TIMEX2 VAL="2016-08-10TNI">昨晚</TIMEX2>到账了，所以还是给三分。吃海鲜别在酒店吃，往东两公里有个市场，加工费一斤8块。</TEXT></DOC>
<DOC><DOCID>long-reviews-6</DOCID><DATE_TIME>2022-12-20T12:26</DATE_TIME>
<TEXT>Staycation中伏實錄（長文慎入）
套票$1,688，包雙人下午茶同自助早餐，睇相好吸引，於是揀咗嚟慶祝結婚五周年。
確認信寫明<TIMEX2 VAL="XXXX-XX-XXT15:00">下晝三點</TIMEX2>入住，我哋準時到，大堂條龍已經排到門口，等咗<TIMEX2 VAL="PT1H">成個鐘</TIMEX2>先攞到房卡。下午茶<TIMEX2 VAL="XXXX-XX-XXT17:00">五點</TIMEX2>截單，惟有拖住個喼衝上去，三層架得兩件鬆餅係暖嘅。
間房喺23樓，約280呎，所謂海景要貼住玻璃先望到少少。浴缸有頭髮，打咗三次電話，<TIMEX2 VAL="XXXX-XX-XXT21:00">夜晚九點幾</TIMEX2>先有人上嚟。隔籬房開派對開到<TIMEX2 VAL="XXXX-XX-XXT03:00">凌晨三點</TIMEX2>，保安勸完靜咗<TIMEX2 VAL="PT5M">五分鐘</TIMEX2>又嚟過。
<TIMEX2 VAL="XXXX-XX-XXTMO">第二朝</TIMEX2>食早餐要分時段，我哋被編去<TIMEX2 VAL="XXXX-XX-XXT07:00">七點</TIMEX2>嗰輪，根本起唔到身。唯一值得讚係泳池，恆溫，<TIMEX2 VAL="XXXX-XX-XXTMO">朝早</TIMEX2>幾乎冇人，救生員亦好有禮貌。
講埋啲嘢食：炒蛋係凍嘅，煙肉硬到咬唔開，點心得燒賣同叉燒包兩款，補貨又慢。咖啡機壞咗一部，成廿人排另一部。想要杯鮮榨橙汁，原來要另加$58再加一。泊車都唔包，埋單又多咗三百幾。
返屋企<TIMEX2 VAL="XXXX-XX-XX">當日</TIMEX2>已經寫電郵投訴，酒店<TIMEX2 VAL="2022-12-19">尋日</TIMEX2>終於回覆，話可以補一張八折券，<TIMEX2 VAL="2023-03">出年三月底</TIMEX2>前有效。多謝夾盛惠。見到佢哋<TIMEX2 VAL="PRESENT_REF">而家</TIMEX2>仲賣緊<TIMEX2 VAL="2022-12-24">今個星期六</TIMEX2>嘅套票，價錢貴一倍，大家自己諗清楚。</TEXT></DOC>
<DOC><DOCID>long-reviews-7</DOCID><DATE_TIME>2020-06-28T19:20</DATE_TIME>
<TEXT>在这家拍的婚纱照，<TIMEX2 VAL="2020-06-26">前天</TIMEX2>终于拿到相册，来交个作业，全程无广。
【订单】<TIMEX2 VAL="2019-11">去年11月</TIMEX2>在婚博会交的定金，6999的套系，五服五造，精修60张。中间因为各种原因改了两次期，客服都没有多收钱。
【拍摄】礼服是提前<TIMEX2 VAL="P2D">两天</TIMEX2>去挑的，VIP区每件加800，普通区其实够穿。拍摄<TIMEX2 VAL="XXXX-XX-XXT06:30">当天早上六点半</TIMEX2>到店，化妆用了<TIMEX2 VAL="PT2H">两个钟头</TIMEX2>。<TIMEX2 VAL="XXXX-XX-XXTMO">上午</TIMEX2>拍内景，<TIMEX2 VAL="XXXX-XX-XXT14:00">下午两点</TIMEX2>出发去湿地公园。摄影师阿杰很会逗人，我老公那么僵硬的都笑开了。为了等<TIMEX2 VAL="XXXX-XX-XXTEV">黄昏</TIMEX2>的光，大家在草地上喂了好久蚊子，收工都快<TIMEX2 VAL="XXXX-XX-XXT20:00">八点</TIMEX2>了。姐妹们<TIMEX2 VAL="XXXX-XX-XXTNI">头天晚上</TIMEX2>千万少喝水，不然脸会肿。
【隐形消费】安瓶一支198，假睫毛60，都可以自带，化妆师不会给脸色。外景门票和两个人的午饭要自己出，车是店里的，和另一对新人拼。男士记得带黑白袜子各一双，店里的皮鞋最大只有43码。
【选片】大概<TIMEX2 VAL="XXXX-XX-XX">十天后</TIMEX2>通知选片，底片320张，销售会一直劝你加，咬死预算就行。我们多要了15张，每张80。
【成品】相册质感不错，就是48寸的相框磕掉一个角，店里答应重做，<TIMEX2 VAL="2020-07-03">下周五</TIMEX2>送上门。婚礼在<TIMEX2 VAL="2020-10-03">10月3号</TIMEX2>，来得及。他们家<TIMEX2 VAL="XXXX-WXX-2">周二</TIMEX2>店休，别跑空了。</TEXT></DOC>
<DOC><DOCID>long-reviews-8</DOCID><DATE_TIME>2025-01-13T09:03</DATE_TIME>
<TEXT>雪场门口的公寓，适合只为滑雪来的人
<TIMEX2 VAL="XXXX-WI">每年冬天</TIMEX2>都要来几趟，周边几家基本住遍了。这家胜在近，从雪具房出去到缆车口不到150米，<TIMEX2 VAL="XXXX-XX-XXT08:30">早上八点半</TIMEX2>开板，完全可以睡到<TIMEX2 VAL="XXXX-XX-XXT08:00">八点</TIMEX2>。
这回订的是一室一厅，连住<TIMEX2 VAL="P4D">四晚</TIMEX2>，总共2360。<TIMEX2 VAL="XXXX-XX-XX">头一天</TIMEX2>坐高铁过去，<TIMEX2 VAL="XXXX-XX-XXT19:00">晚上七点</TIMEX2>到，没有前台，管家发密码自助入住。屋里有洗衣机和电磁炉，地暖烧到27度，<TIMEX2 VAL="XXXX-XX-XXTNI">夜里</TIMEX2>干得流鼻血，加湿器得自己开口要。热水器只有50升，一个人洗完，下一个得等<TIMEX2 VAL="PT30M">半小时</TIMEX2>。
<TIMEX2 VAL="XXXX-XX-XXTAF">第三天下午</TIMEX2>朋友在高级道摔了手腕，管家二话不说开车送我们去县医院，陪到<TIMEX2 VAL="XXXX-XX-XXT22:00">十点多</TIMEX2>才回来，<TIMEX2 VAL="XXXX-XX-XX">次日</TIMEX2>还帮忙把没用的雪票退了。就冲这个，必须五星。朋友<TIMEX2 VAL="2025-01-09">上周四</TIMEX2>复查，说恢复得挺好。
一楼每户有个带锁的雪具柜，能放两副单板，还有烘鞋器，不用扛着湿漉漉的装备上楼。住客买雪票打八五折，租头盔另算。卧室是1米8的床，客厅沙发拉开也能睡人，不过中间有根横梁，硌腰，三个人以上还是订两居吧。
缺点是楼下吃的又少又贵，一碗牛肉面58，外卖基本不送，最好自己带点速冻饺子。<TIMEX2 VAL="2025-01-29">今年春节</TIMEX2>的房听说早订光了，我打算<TIMEX2 VAL="2025-02">2月底</TIMEX2>再去收个板。</TEXT></DOC>
<DOC><DOCID>long-reviews-9</DOCID><DATE_TIME>2019-04-08T20:41</DATE_TIME>
<TEXT>保养变大修，说说我在这家4S店的经历
车是<TIMEX2 VAL="2016">2016年</TIMEX2>买的，跑了五万八千公里，一直在他家保养，图的就是离单位近。这回本来只想换个机油机滤，预约的<TIMEX2 VAL="XXXX-XX-XXT09:00">早上九点</TIMEX2>，到了以后前面排着6台车，预约等于没约。
快<TIMEX2 VAL="XXXX-XX-XXT11:00">十一点</TIMEX2>的时候，接待拿着单子过来，说水泵渗漏，刹车片也只剩3毫米，加上清洗节气门，一共4760。我要求进车间看，他说有规定不让进，只给我看了一张手机照片，连车牌都没拍上。我心里没底，还是同意换了水泵。配件要从外地调，说好<TIMEX2 VAL="XXXX-XX-XXTMI">第二天中午</TIMEX2>交车，结果拖到<TIMEX2 VAL="XXXX-XX-XX">第四天</TIMEX2>，也不给代步车，打车花了两百多。
取车<TIMEX2 VAL="XXXX-XX-XXTNI">那天晚上</TIMEX2>下雨，没仔细看，回家才发现右后门多了一道划痕。好在进店时拍过视频，售后经理看完没再说什么，免费补了漆，<TIMEX2 VAL="2019-04-06">上周六</TIMEX2>已经弄好，色差不明显。
优点也有：休息区有按摩椅，<TIMEX2 VAL="XXXX-XX-XXTMI">中午</TIMEX2>管一顿饭，两荤一素，洗车洗得很仔细。但是套餐<TIMEX2 VAL="2019-08">今年八月</TIMEX2>到期以后，我是不会再续了。提醒各位车友，换下来的旧件一定要带走，交车前绕车拍一圈。</TEXT></DOC>
</DOCS>
