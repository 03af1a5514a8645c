<DOCS>
<DOC><DOCID>spoken-talk-1</DOCID><DATE_TIME>1998-04-16</DATE_TIME>
<TEXT>A：喂，你<TIMEX2 VAL="1998-04-15TNI">尋晚</TIMEX2>去咗邊啫？打極都冇人聽嘅。
B：返夜校吖嘛。我<TIMEX2 VAL="XXXX-WXX-3">逢星期三</TIMEX2>都要上堂㗎，<TIMEX2 VAL="XXXX-XX-XXT19:00">七點</TIMEX2>上到<TIMEX2 VAL="XXXX-XX-XXT21:30">九點半</TIMEX2>，返到屋企沖埋涼就瞓喇。
A：仲讀緊嗰個會計呀？讀咗好耐喎。
B：<TIMEX2 VAL="P2Y">兩年</TIMEX2>囉。<TIMEX2 VAL="1996-09">前年九月</TIMEX2>開始讀嘅，一共十四張卷，我先過咗六張咋。<TIMEX2 VAL="1998-06">六月</TIMEX2>又要考喇，本書都未揭過。
A：噉你<TIMEX2 VAL="XXXX-XX-XXTDT">日頭</TIMEX2>返工，<TIMEX2 VAL="XXXX-XX-XXTNI">夜晚</TIMEX2>返學，唔攰嘅咩？
B：攰㗎，點會唔攰啫。<TIMEX2 VAL="PAST_REF">以前</TIMEX2>喺舊公司好啲，<TIMEX2 VAL="XXXX-XX-XXT17:00">五點</TIMEX2>就走得。<TIMEX2 VAL="PRESENT_REF">而家</TIMEX2>呢個老細呢，佢唔走冇人敢走，有時<TIMEX2 VAL="XXXX-WXX-6">禮拜六</TIMEX2>都要返。
A：有冇補水㗎？
B：補水？你就想。佢唔減你人工已經偷笑啦。我哋部門本來八個人，走咗三個都唔請返，啲嘢咪分晒畀我哋囉。即係呢，你做又死，唔做又死噉。部電腦仲要係486，開個檔都等餐飽。
A：唉，有份工就算啦。我表哥間舖<TIMEX2 VAL="1998-03">上個月</TIMEX2>執咗，四萬幾蚊租，點捱呀。係喇，我搵你係想問，阿玲<TIMEX2 VAL="1998-04-21">下個禮拜二</TIMEX2>生日，夾份買嘢畀佢好唔好？
B：好呀，一人一百度啦。幾時去買？
A：<TIMEX2 VAL="1998-04-17">聽日</TIMEX2>囉，<TIMEX2 VAL="1998-04-17T18:30">六點半</TIMEX2>旺角地鐵站恒生銀行等。
B：<TIMEX2 VAL="1998-04-17">聽日</TIMEX2>唔得喎，<TIMEX2 VAL="1998-04-18TAF">後日晏晝</TIMEX2>啦。</TEXT></DOC>
<DOC><DOCID>spoken-talk-2</DOCID>
<TEXT>訪問員：婆婆，你係幾時落嚟香港㗎？
受訪者：我呀，<TIMEX2 VAL="1962">一九六二年</TIMEX2>囉。<TIMEX2 VAL="1962">嗰年</TIMEX2>鄉下冇嘢食，跟住我阿叔行路落嚟，行咗<TIMEX2 VAL="P3D">三日</TIMEX2>。<TIMEX2 VAL="XXXX-XX-XXTDT">日頭</TIMEX2>匿喺草叢度，<TIMEX2 VAL="XXXX-XX-XXTNI">夜晚</TIMEX2>先敢行。我先得十七歲咋。
訪問員：嚟到之後做咩呢？
受訪者：穿膠花囉，後尾<TIMEX2 VAL="1963">第二年</TIMEX2>入咗紗廠。<TIMEX2 VAL="XXXX-XX-XXT07:00">朝早七點</TIMEX2>開工，做足<TIMEX2 VAL="PT12H">十二個鐘</TIMEX2>，人工得嗰四個幾。<TIMEX2 VAL="1963">嗰陣時</TIMEX2>邊有話放假㗎，<TIMEX2 VAL="XXXX-WXX-7">禮拜日</TIMEX2>都照返。
訪問員：四個幾夠唔夠使㗎？
受訪者：慳住使囉。一毫子一碗白粥，斗零一條油炸鬼，搭車都唔捨得，行路返工。剩低嘅就買啲油呀、糖呀、舊衫呀，用毛巾縫成一包寄返上去。我阿媽同三個細佬都喺鄉下吖嘛，唔寄點得呢。
訪問員：住呢？
受訪者：住山邊木屋。<TIMEX2 VAL="XXXX-SU">夏天</TIMEX2>熱到瞓唔着，成家人攞張蓆出門口瞓。最慘係制水，<TIMEX2 VAL="P4D">四日</TIMEX2>先供一次，個個擔住兩個火水罐去排隊。到<TIMEX2 VAL="1972-06">七二年六月</TIMEX2>落大雨，冧山泥，間屋冇咗一半。我記得<TIMEX2 VAL="1972-06-XXTNI">嗰晚</TIMEX2>抱住個仔坐喺學校禮堂，<TIMEX2 VAL="1972-06-XXTMO">第二朝</TIMEX2>返去睇，乜都冇晒。<TIMEX2 VAL="1972">年底</TIMEX2>政府先派咗呢度畀我哋，百二呎，住七個人。
訪問員：<TIMEX2 VAL="PRESENT_REF">而家</TIMEX2>平時有咩做呀？
受訪者：<TIMEX2 VAL="XXXX-XX-XXTMO">朝朝</TIMEX2>落公園耍太極，跟住飲茶，一盅兩件。<TIMEX2 VAL="XXXX-XX-XXTAF">下晝</TIMEX2>打吓牌仔，好易過㗎。</TEXT></DOC>
<DOC><DOCID>spoken-talk-3</DOCID><DATE_TIME>2019-10-24</DATE_TIME>
<TEXT>甲：咦，黑咗喎你，去完旅行呀？
乙：係呀，去咗沖繩<TIMEX2 VAL="P5D">五日</TIMEX2>，<TIMEX2 VAL="2019-10-21">星期一</TIMEX2>先返。本來諗住<TIMEX2 VAL="2019-08">八月</TIMEX2>去嘅，點知打風，改咗機票。
甲：好唔好玩吖？我<TIMEX2 VAL="2016">三年前</TIMEX2>去過，淨係記得個水族館。
乙：都係嗰啲啦。我哋<TIMEX2 VAL="2019-10-17">上個禮拜四</TIMEX2>飛，<TIMEX2 VAL="2019-10-17TNI">當晚</TIMEX2>攞車已經搞咗好耐，<TIMEX2 VAL="2019-10-18">第二日</TIMEX2>仲要落雨。不過嗰邊啲嘢真係平，一碗麵六百円，即係四十零蚊。就係啲舖頭早閂，<TIMEX2 VAL="XXXX-XX-XXT20:00">夜晚八點</TIMEX2>條街就冇人㗎喇。
甲：自己揸車難唔難㗎？我有牌，不過考完都冇掂過。
乙：唔難，同香港一樣右軚，啲人又揸得慢。個導航入電話號碼就得，唔使識日文。不過我老公成日撳錯，想打燈就開咗水撥，畀我哋笑到面都黃。四個人連酒店連車，使咗兩萬二度啦。
甲：你個仔唔使返學咩？
乙：K2咋嘛，請假囉。<TIMEX2 VAL="2020">出年</TIMEX2>就唔得喇，要考小一。佢<TIMEX2 VAL="PRESENT_REF">而家</TIMEX2>仲忙過我，<TIMEX2 VAL="XXXX-WXX-2">星期二</TIMEX2>學琴，<TIMEX2 VAL="XXXX-WXX-6TMO">星期六朝早</TIMEX2>游水，<TIMEX2 VAL="XXXX-XX-XXTNI">晚晚</TIMEX2>仲要溫英文。
甲：嘩，我哋細個邊有呢啲㗎，放咗學就通山跑。
乙：咪係。喂，唔講住，我<TIMEX2 VAL="2019-10-24T15:00">三點</TIMEX2>要開會，份嘢<TIMEX2 VAL="2019-10-24TMO">今朝</TIMEX2>先開始做。啲手信喺我枱面，你自己攞，嗰盒紫薯撻<TIMEX2 VAL="2019-10">月尾</TIMEX2>到期，快啲食。
甲：得啦，<TIMEX2 VAL="2019-10-25TMO">聽朝</TIMEX2>請你飲咖啡。</TEXT></DOC>
<DOC><DOCID>spoken-talk-4</DOCID><DATE_TIME>2007-02-06</DATE_TIME>
<TEXT>主持：好，聽下一位聽眾電話。陳生你好，想問咩呢？
聽眾：係，你好。我想問我隻腳呀，即係腳趾公嗰度，<TIMEX2 VAL="2007-02-04TNI">前晚</TIMEX2>無啦啦痛醒，又紅又腫，冚張被都痛。<TIMEX2 VAL="2007-02-05">琴日</TIMEX2>直情着唔到鞋。
醫生：係咪第一次呀？
聽眾：唔係，<TIMEX2 VAL="2006-10-06">舊年中秋</TIMEX2>都試過一鑊。嗰次食完大閘蟹，<TIMEX2 VAL="2006-10-07">第二日</TIMEX2>就發作，痛咗<TIMEX2 VAL="P1W">成個禮拜</TIMEX2>。<TIMEX2 VAL="2006-11">十一月</TIMEX2>驗過血，話尿酸五百幾。
醫生：噉就好似痛風喇。呢個病呢，好鍾意<TIMEX2 VAL="XXXX-XX-XXTNI">半夜</TIMEX2>發作嘅，<TIMEX2 VAL="XXXX-WI">冬天</TIMEX2>打邊爐多，就更加常見。你有冇飲酒？
聽眾：少少啦。我揸夜更的士，揸咗<TIMEX2 VAL="P18Y">十八年</TIMEX2>，<TIMEX2 VAL="XXXX-XX-XXT17:00">下晝五點</TIMEX2>開工，<TIMEX2 VAL="XXXX-XX-XXT04:00">凌晨四點</TIMEX2>收，收咗工同班行家食宵夜，兩三支啤酒囉。水就唔敢飲，搵廁所麻煩吖嘛。
醫生：啱啱掉轉晒。你<TIMEX2 VAL="P1D">每日</TIMEX2>起碼要飲八杯水，啤酒同老火湯就要戒。<TIMEX2 VAL="2007-02-06">今日</TIMEX2>最好去睇醫生，攞啲消炎藥先。<TIMEX2 VAL="2007-W07">下個禮拜</TIMEX2>就食團年飯喇，蠔豉冬菇嗰啲，忍一忍口。
聽眾：噉豆腐食唔食得呀？我老婆話豆類全部唔掂得喎。
醫生：豆腐適量冇問題嘅，反而內臟呀、貝殼類呀、汽水呀，嗰啲先至要小心。仲有，唔好自己去藥房買啲唔知名嘅止痛丸，好多都溝咗類固醇，傷胃又傷腎。
主持：多謝陳生。我哋聽完<TIMEX2 VAL="2007-02-06T11:00">十一點</TIMEX2>嘅新聞，返嚟再傾。</TEXT></DOC>
<DOC><DOCID>spoken-talk-5</DOCID><DATE_TIME>2022-09-21</DATE_TIME>
<TEXT>说话人1：就是想了解一下，您这个早点铺大概是怎么个节奏。
说话人2：节奏啊，就是熬人呗。我<TIMEX2 VAL="XXXX-XX-XXT03:30">三点半</TIMEX2>起，和面，我媳妇<TIMEX2 VAL="XXXX-XX-XXT04:00">四点</TIMEX2>下来磨豆浆。头一拨是环卫的，然后是学生，卖到<TIMEX2 VAL="XXXX-XX-XXT09:00">九点多</TIMEX2>就没啥人了。<TIMEX2 VAL="XXXX-XX-XXTAF">下午</TIMEX2>补一觉，起来剁馅儿。<TIMEX2 VAL="XXXX-WXX-WE">周末</TIMEX2>能稍微晚一点。
说话人1：干了多久了？
说话人2：我想想啊，<TIMEX2 VAL="2009">零九年</TIMEX2>来的，先给人打工，<TIMEX2 VAL="2010-FA">第二年秋天</TIMEX2>盘的这个店。<TIMEX2 VAL="2010-FA">那会儿</TIMEX2>房租才一千二，包子五毛一个。<TIMEX2 VAL="PRESENT_REF">现在</TIMEX2>呢，房租五千八，包子我才卖两块。
说话人1：<TIMEX2 VAL="2022">今年</TIMEX2>生意怎么样？
说话人2：不如<TIMEX2 VAL="2021">去年</TIMEX2>。<TIMEX2 VAL="2022-04">四月份</TIMEX2>关了<TIMEX2 VAL="P20D">二十天</TIMEX2>，那个，对面写字楼又搬走两家公司。<TIMEX2 VAL="2022-09-20">昨天</TIMEX2>我还算账呢，<TIMEX2 VAL="2022-08">上个月</TIMEX2>刨去本钱，俩人落了七千来块。有一回更倒霉，<TIMEX2 VAL="XXXX-XX-XXTNI">半夜</TIMEX2>冰柜坏了，<TIMEX2 VAL="XXXX-XX-XXTMO">早上</TIMEX2>一开，八十斤肉全扔了，<TIMEX2 VAL="XXXX-XX-XX">那天</TIMEX2>我是真不想干了。
说话人1：没想过上外卖平台吗？
说话人2：上过，不划算。一单十来块钱，它抽走两块多，还得搭盒子搭袋子。油条一捂就软了，送到了人家给你个差评，你说冤不冤。雇人更雇不起，没有四千五谁给你干哪。
说话人1：那往后有什么打算？
说话人2：合同到<TIMEX2 VAL="2023-05">明年五月</TIMEX2>，再说吧。闺女<TIMEX2 VAL="2024">后年</TIMEX2>高考，怎么也得供出来。哎你尝尝这个，刚出锅的。</TEXT></DOC>
<DOC><DOCID>spoken-talk-6</DOCID>
<TEXT>嗯，我是<TIMEX2 VAL="1977-WI">七七年冬天</TIMEX2>参加的高考。那个消息是<TIMEX2 VAL="1977-10">十月份</TIMEX2>从大喇叭里听到的，我正在场院上扬谷子，<TIMEX2 VAL="1977-10">当时</TIMEX2>就愣住了。你想，我<TIMEX2 VAL="1969">六九年</TIMEX2>下的乡，书本扔了<TIMEX2 VAL="P8Y">八年</TIMEX2>，连一元二次方程都不会解了。
队里不给假呀，<TIMEX2 VAL="XXXX-XX-XXTDT">白天</TIMEX2>照样出工，只能<TIMEX2 VAL="XXXX-XX-XXTNI">晚上</TIMEX2>看。我们五个人就一套书，拆开了轮着看，煤油灯点到<TIMEX2 VAL="XXXX-XX-XXT01:00">凌晨一点</TIMEX2>，<TIMEX2 VAL="XXXX-XX-XXTMO">早晨</TIMEX2>起来鼻孔都是黑的。就这么着，复习了<TIMEX2 VAL="P40D">四十来天</TIMEX2>。
考场在县里，三十多里地。<TIMEX2 VAL="XXXX-XX-XXTAF">头一天下午</TIMEX2>搭拖拉机去的，住大车店。<TIMEX2 VAL="XXXX-XX-XX">第二天</TIMEX2>进考场，钢笔水都冻上了，得搁怀里焐着。我们那屋三十个人，最大的三十二，最小的十六。
考得怎么样呢，语文还凑合，数学最后两道大题，我就写了个“解”字。出来大伙儿一对答案，五个人五个数，谁也不服谁。志愿也是瞎填的，没人指导啊，我一看地质，心想这个管饭，还发大头鞋，就它了。后来才知道，我们全公社二百多人报名，统共走了四个。
通知书是<TIMEX2 VAL="1978-02">第二年二月</TIMEX2>来的，我都以为没戏了。<TIMEX2 VAL="1978-03">三月初</TIMEX2>报到，<TIMEX2 VAL="1982">八二年</TIMEX2>毕业，分到地质队，一直干到退休。你问我苦不苦，怎么说呢，<TIMEX2 VAL="PRESENT_REF">如今</TIMEX2>想起来倒净是好玩的事。我们那几个人还有来往，<TIMEX2 VAL="XXXX-FA">每年秋天</TIMEX2>聚一回，就是人越来越凑不齐喽。</TEXT></DOC>
<DOC><DOCID>spoken-talk-7</DOCID><DATE_TIME>2024-07-02</DATE_TIME>
<TEXT>女：喂，妈，吃了没？我爸那个复查约上了啊，<TIMEX2 VAL="2024-07-05TMO">礼拜五上午</TIMEX2>，第23号。
母：不是说<TIMEX2 VAL="2024-07-04">四号</TIMEX2>吗？
女：<TIMEX2 VAL="2024-07-04">四号</TIMEX2>那个大夫不出诊，人家只有<TIMEX2 VAL="XXXX-WXX-1">周一</TIMEX2>和<TIMEX2 VAL="XXXX-WXX-5">周五</TIMEX2>在。你记着啊，<TIMEX2 VAL="2024-07-04T22:00">头天晚上十点</TIMEX2>以后就别让他吃东西了。我<TIMEX2 VAL="2024-07-05T07:00">七点</TIMEX2>到楼下接你们。
母：行。他呀，<TIMEX2 VAL="P2D">这两天</TIMEX2>又不听话，<TIMEX2 VAL="P1D">天天</TIMEX2>跑河边看人钓鱼，<TIMEX2 VAL="XXXX-XX-XXTMI">中午</TIMEX2>那么大太阳也不回来。<TIMEX2 VAL="2024-07-01TNI">昨儿晚上</TIMEX2>量血压，高压一百五十八。
女：是不是那个血压计不准啊？袖带得绑在胳膊肘上面两指，坐稳了再量，别一进门就量。
母：我知道，量了三遍呢。他就是口重，炒个菜我少搁点盐，他自己偷着倒酱油。说他两句还跟我急，你回来说说他，他就听你的。
女：药吃着呢吧？
母：吃着呢，<TIMEX2 VAL="XXXX-XX-XXTMO">早上</TIMEX2>一片，<TIMEX2 VAL="XXXX-XX-XXTNI">晚上</TIMEX2>半片，我盯着呢。对了，你二姨<TIMEX2 VAL="2024-W26">上礼拜</TIMEX2>来了，拿了一箱桃，说你表弟<TIMEX2 VAL="2024-10-02">十月二号</TIMEX2>办事儿，问咱们去几个人。
女：这么快？不是<TIMEX2 VAL="2024-SP">今年春天</TIMEX2>才认识的吗？
母：快什么呀，我跟你爸<TIMEX2 VAL="1985-03">八五年三月</TIMEX2>见的面，<TIMEX2 VAL="1985-05">五月</TIMEX2>就领证了。你结婚人家给了两千，咱不能少了。
女：知道了知道了。我先不说了啊，<TIMEX2 VAL="2024-07-02T14:00">两点</TIMEX2>还有个会，桃给我留几个，<TIMEX2 VAL="2024-W27-WE">周末</TIMEX2>带孩子回去吃。</TEXT></DOC>
</DOCS>
