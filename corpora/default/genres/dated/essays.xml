<DOCS>
<DOC><DOCID>essays-1</DOCID>
<TEXT>故乡的<TIMEX2 VAL="XXXX-SP">春天</TIMEX2>来得迟。别处的桃花都谢了，我们那里的河才开。<TIMEX2 VAL="XXXX-XX-XXTMO">早晨</TIMEX2>出门，路上的泥是硬的，到了<TIMEX2 VAL="XXXX-XX-XXTMI">中午</TIMEX2>便化成一摊，<TIMEX2 VAL="XXXX-XX-XXTEV">傍晚</TIMEX2>又冻回去。
祖父总在<TIMEX2 VAL="XXXX-04">四月</TIMEX2>里修他的犁。他<TIMEX2 VAL="XXXX-XX-XXT05:00">五点</TIMEX2>就起来，蹲在檐下敲敲打打。有一回我问他急什么，他没答，<TIMEX2 VAL="XXXX-XX-XX">第二天</TIMEX2>却把我也叫了起来。
<TIMEX2 VAL="PRESENT_REF">如今</TIMEX2>犁挂在仓房的墙上，已经<TIMEX2 VAL="P20Y">二十多年</TIMEX2>没人动过。</TEXT></DOC>
<DOC><DOCID>essays-2</DOCID><DATE_TIME>2018-06-10</DATE_TIME>
<TEXT><TIMEX2 VAL="1977-WI">1977年冬天</TIMEX2>，我在公社的砖窑上听说了恢复高考的消息。<TIMEX2 VAL="1977">那年</TIMEX2>我二十四岁，已经下乡<TIMEX2 VAL="P6Y">六年</TIMEX2>。
<TIMEX2 VAL="XXXX-XX-XXTDT">白天</TIMEX2>要出窑，只能<TIMEX2 VAL="XXXX-XX-XXTNI">夜里</TIMEX2>看书。<TIMEX2 VAL="1977-12">12月</TIMEX2>进的考场，手冻得握不住笔。<TIMEX2 VAL="1978-SP">第二年春天</TIMEX2>，通知书到了，<TIMEX2 VAL="1978-03">三月</TIMEX2>我便背着铺盖进了省城。
<TIMEX2 VAL="1982">四年后</TIMEX2>毕业，分到一所师范，一教就是一辈子。<TIMEX2 VAL="PRESENT_REF">今天</TIMEX2>的年轻人大概很难想象，一张油印的卷子能有那么重。</TEXT></DOC>
<DOC><DOCID>essays-3</DOCID>
<TEXT>我喜欢<TIMEX2 VAL="XXXX-XX-XXTEV">黄昏</TIMEX2>的菜市场。<TIMEX2 VAL="XXXX-XX-XXTMO">早上</TIMEX2>的那股争先恐后已经散了，摊主们坐下来数零钱，剩菜论堆卖。
卖豆腐的女人<TIMEX2 VAL="XXXX-XX-XXT16:00">每天下午四点</TIMEX2>来，<TIMEX2 VAL="XXXX-XX-XXT18:00">六点</TIMEX2>走。<TIMEX2 VAL="XXXX-WXX-7">星期天</TIMEX2>她带着女儿，孩子就趴在三轮车上写作业。<TIMEX2 VAL="XXXX-SU">夏天</TIMEX2>她兼卖凉粉，<TIMEX2 VAL="XXXX-WI">冬天</TIMEX2>换成冻豆腐。
人总说<TIMEX2 VAL="FUTURE_REF">明天</TIMEX2>会更好，她好像从来不想那么远，只管把手里的一板豆腐卖完。</TEXT></DOC>
<DOC><DOCID>essays-4</DOCID>
<TEXT>母亲走的<TIMEX2 VAL="XXXX-XX-XX">那天</TIMEX2>，下着小雨。<TIMEX2 VAL="XXXX-XX-XXTNI">前一天晚上</TIMEX2>她还喝了半碗粥，说<TIMEX2 VAL="XXXX-XX-XX">明天</TIMEX2>想晒晒被子。
<TIMEX2 VAL="XXXX-XX-XX">三天后</TIMEX2>，我们把她送上了山。回来收拾屋子，柜子里整整齐齐码着六双棉鞋，够我穿到很老。
<TIMEX2 VAL="XXXX-WI">那年冬天</TIMEX2>特别长。此后每到<TIMEX2>清明</TIMEX2>，我都带一床晒过的薄被去，在坟前坐到<TIMEX2 VAL="XXXX-XX-XXTAF">下午</TIMEX2>。</TEXT></DOC>
<DOC><DOCID>essays-5</DOCID><DATE_TIME>2021-09-05</DATE_TIME>
<TEXT>我是<TIMEX2 VAL="1998-08">1998年8月</TIMEX2>到深圳的。先在一家电子厂插件，<TIMEX2 VAL="1998-10">十月</TIMEX2>转去仓库，<TIMEX2 VAL="1998">年底</TIMEX2>拿到头一笔奖金，三百块。
<TIMEX2 VAL="1998">那时</TIMEX2>厂里<TIMEX2 VAL="XXXX-XX-XXT07:30">七点半</TIMEX2>上工，<TIMEX2 VAL="XXXX-XX-XXT22:00">晚上十点</TIMEX2>收工，只有<TIMEX2 VAL="XXXX-WXX-7TAF">星期天下午</TIMEX2>能出厂门。我用这点空闲去夜校学会计。<TIMEX2 VAL="1999-05">次年五月</TIMEX2>考下了证，<TIMEX2 VAL="1999-07">两个月后</TIMEX2>就坐进了办公室。
<TIMEX2 VAL="2021-08">上个月</TIMEX2>路过那片厂区，已经改成了创意园。<TIMEX2 VAL="PAST_REF">当年</TIMEX2>的饭堂，<TIMEX2 VAL="PRESENT_REF">现在</TIMEX2>卖四十块一杯的咖啡。</TEXT></DOC>
<DOC><DOCID>essays-6</DOCID>
<TEXT>山里的<TIMEX2 VAL="XXXX-XX-XXTNI">夜</TIMEX2>是有声音的。<TIMEX2 VAL="XXXX-XX-XXT21:00">九点</TIMEX2>一过，灯一盏盏灭了，溪水就响起来。到<TIMEX2 VAL="XXXX-XX-XXTNI">半夜</TIMEX2>，偶尔有麂子叫。
守林的老何说，<TIMEX2 VAL="XXXX-FA">秋天</TIMEX2>最难熬，风干物燥，整宿不敢合眼。他<TIMEX2 VAL="XXXX-10">十月</TIMEX2>上山，<TIMEX2 VAL="XXXX-04">来年四月</TIMEX2>才下去，中间只有送粮的人来。
我问他闷不闷。他说<TIMEX2 VAL="PAST_REF">从前</TIMEX2>闷，<TIMEX2 VAL="PRESENT_REF">现在</TIMEX2>下了山反倒睡不着。</TEXT></DOC>
<DOC><DOCID>essays-7</DOCID>
<TEXT>小时候最盼<TIMEX2 VAL="XXXX-WXX-6">星期六</TIMEX2>。父亲在县城做工，<TIMEX2 VAL="XXXX-XX-XXTEV">那天傍晚</TIMEX2>会骑车回来，车把上挂着一包桃酥。我和妹妹<TIMEX2 VAL="XXXX-XX-XXT16:00">四点</TIMEX2>就去村口等。
他在家只待<TIMEX2 VAL="P1D">一夜</TIMEX2>，<TIMEX2 VAL="XXXX-XX-XX">第二天</TIMEX2>吃过午饭又得走。<TIMEX2 VAL="XXXX-WXX-1">星期一</TIMEX2>到<TIMEX2 VAL="XXXX-WXX-5">星期五</TIMEX2>，桃酥锁在柜里，<TIMEX2 VAL="P1D">每天</TIMEX2>一人半块。
<TIMEX2>多年以后</TIMEX2>我才知道，那三十里路他舍不得吃一口东西。</TEXT></DOC>
<DOC><DOCID>essays-8</DOCID><DATE_TIME>2012-04-02</DATE_TIME>
<TEXT><TIMEX2 VAL="1962-FA">一九六二年秋天</TIMEX2>，外婆带着三个孩子从上海迁到皖南。<TIMEX2 VAL="1962">那一年</TIMEX2>我母亲九岁。
她们<TIMEX2 VAL="1962-11">十一月</TIMEX2>才分到一间屋，<TIMEX2 VAL="PAST_REF">此前</TIMEX2>一直借住在祠堂。<TIMEX2 VAL="1963">第二年</TIMEX2>外公也来了，<TIMEX2 VAL="1963-SU">同年夏天</TIMEX2>，小舅出生。
外婆一生保持着城里的习惯，<TIMEX2 VAL="XXXX-XX-XXT15:00">下午三点</TIMEX2>要喝一杯茶，哪怕只是几片炒焦的大麦。她是<TIMEX2 VAL="2010">前年</TIMEX2>走的。<TIMEX2 VAL="2012-04-04">后天</TIMEX2>就是<TIMEX2 VAL="2012-04-04">清明</TIMEX2>，我买了一罐好红茶。</TEXT></DOC>
<DOC><DOCID>essays-9</DOCID>
<TEXT>北方人过冬，是从囤白菜开始的。<TIMEX2 VAL="XXXX-11">十一月初</TIMEX2>，卡车开进胡同，家家推着小车出来。<TIMEX2 VAL="XXXX-XX-XXTDT">白天</TIMEX2>把菜摊开晾，<TIMEX2 VAL="XXXX-XX-XXTNI">晚上</TIMEX2>再盖上旧棉被。
这些菜要一直吃到<TIMEX2 VAL="XXXX-03">三月</TIMEX2>。<TIMEX2 VAL="PRESENT_REF">今天</TIMEX2>的超市里什么都有，<TIMEX2 VAL="XXXX-01">一月</TIMEX2>也买得到西瓜，人们反而说不清什么是时令了。
我不怀念匮乏，只是怀念那种为<TIMEX2 VAL="FUTURE_REF">将来</TIMEX2>做准备的踏实。</TEXT></DOC>
<DOC><DOCID>essays-10</DOCID>
<TEXT>臺北的雨多半下在<TIMEX2 VAL="XXXX-XX-XXTAF">午後</TIMEX2>。<TIMEX2 VAL="XXXX-XX-XXTMO">早上</TIMEX2>明明是大晴天，<TIMEX2 VAL="XXXX-XX-XXT14:00">兩點</TIMEX2>一過，雲就從山那邊壓過來。
<TIMEX2 VAL="PAST_REF">從前</TIMEX2>住在溫州街，<TIMEX2 VAL="XXXX-SU">夏天</TIMEX2>我總在騎樓下等雨停。舊書店的老闆會搬張凳子給我。有一次我忘了帶走傘，<TIMEX2 VAL="XXXX-XX-XX">隔天</TIMEX2>去拿，傘已經被他補好了。
<TIMEX2 VAL="PRESENT_REF">如今</TIMEX2>書店成了洗衣店。<TIMEX2 VAL="XXXX-XX-XXTNI">深夜</TIMEX2>經過，滾筒還在轉，聲音倒有點像雨。</TEXT></DOC>
<DOC><DOCID>essays-11</DOCID><DATE_TIME>2016-10-02</DATE_TIME>
<TEXT>父親是<TIMEX2 VAL="1949-05">一九四九年五月</TIMEX2>在基隆上岸的，<TIMEX2 VAL="1949">那年</TIMEX2>他十九歲，以為<TIMEX2 VAL="1949-FA">秋天</TIMEX2>就能回去。
這一等是<TIMEX2 VAL="P38Y">三十八年</TIMEX2>。<TIMEX2 VAL="1987">一九八七年</TIMEX2>開放探親，他<TIMEX2 VAL="1987-12">十二月</TIMEX2>就去排隊登記，<TIMEX2 VAL="1988-04">隔年四月</TIMEX2>終於回到膠東。祖母已在<TIMEX2 VAL="1985">三年前</TIMEX2>過世。
晚年他<TIMEX2 VAL="XXXX-XX-XXTMO">每天清晨</TIMEX2>在陽臺上朝北站一會兒。<TIMEX2 VAL="2016-08">今年八月</TIMEX2>他也走了，我們打算<TIMEX2 VAL="2017-SP">明年春天</TIMEX2>送他回去。</TEXT></DOC>
<DOC><DOCID>essays-12</DOCID>
<TEXT>做面包的人没有<TIMEX2 VAL="XXXX-XX-XXTMO">早晨</TIMEX2>。<TIMEX2 VAL="XXXX-XX-XXT03:00">凌晨三点</TIMEX2>和面，<TIMEX2 VAL="XXXX-XX-XXT05:00">五点</TIMEX2>整形，<TIMEX2 VAL="XXXX-XX-XXT07:00">七点</TIMEX2>第一炉出来，街上才有人声。
师父教我，面团<TIMEX2 VAL="XXXX-SU">夏天</TIMEX2>性急，<TIMEX2 VAL="XXXX-WI">冬天</TIMEX2>性慢，不能看钟，要用手问。<TIMEX2 VAL="XXXX-XX-XX">头一天</TIMEX2>留下的老面，<TIMEX2 VAL="XXXX-XX-XX">第二天</TIMEX2>就是新面的魂。
我学了<TIMEX2 VAL="P3Y">三年</TIMEX2>才懂，所谓手艺，不过是把<TIMEX2 VAL="PAST_REF">昨天</TIMEX2>的东西好好交给<TIMEX2 VAL="FUTURE_REF">明天</TIMEX2>。</TEXT></DOC>
<DOC><DOCID>essays-13</DOCID>
<TEXT>他们是在一趟慢车上认识的。车<TIMEX2 VAL="XXXX-XX-XXT20:00">晚上八点</TIMEX2>开，<TIMEX2 VAL="XXXX-XX-XXTMO">次日清晨</TIMEX2>到。她靠窗，他的票在过道，两个人说了<TIMEX2 VAL="P1D">一夜</TIMEX2>的话。
<TIMEX2 VAL="XXXX-XX-XX">半个月后</TIMEX2>，她收到一封信。<TIMEX2 VAL="XXXX-FA">那年秋天</TIMEX2>他调到了她的城市，<TIMEX2 VAL="XXXX">第二年</TIMEX2>结了婚。
这是我父母的故事。<TIMEX2 VAL="PRESENT_REF">现在</TIMEX2>他们<TIMEX2 VAL="P1D">一天</TIMEX2>也说不上十句话，可<TIMEX2 VAL="XXXX-XX-XXTEV">每天傍晚</TIMEX2>还是一前一后地去河边走。</TEXT></DOC>
<DOC><DOCID>essays-14</DOCID><DATE_TIME>2023-12-17</DATE_TIME>
<TEXT><TIMEX2 VAL="2003-SP">2003年春天</TIMEX2>，学校封了门。我们<TIMEX2 VAL="2003-04">四月</TIMEX2>起就没再上大课，<TIMEX2 VAL="XXXX-XX-XXTMO">上午</TIMEX2>量体温，<TIMEX2 VAL="XXXX-XX-XXTAF">下午</TIMEX2>在草坪上打牌。
解封是在<TIMEX2 VAL="2003-06">六月底</TIMEX2>。<TIMEX2 VAL="XXXX-XX-XX">那天</TIMEX2>全宿舍翻出最好的衣服，去校门外吃了一碗牛肉面。<TIMEX2 VAL="2004">一年后</TIMEX2>大家毕业，各奔东西。
<TIMEX2 VAL="2023-12-09">上周六</TIMEX2>聚会，来了五个。说起<TIMEX2 VAL="2003-SP">那时候</TIMEX2>，竟都觉得是好日子。散席时约定，<TIMEX2 VAL="2024-05">五月</TIMEX2>回学校看看。</TEXT></DOC>
<DOC><DOCID>essays-15</DOCID>
<TEXT>海边的人不看日历，看潮。<TIMEX2 VAL="XXXX-XX-XXTMO">清晨</TIMEX2>退潮，女人们提着桶下滩；<TIMEX2 VAL="XXXX-XX-XXTMI">晌午</TIMEX2>水涨上来，就回家补网。
<TIMEX2 VAL="XXXX-05">五月</TIMEX2>封海，<TIMEX2 VAL="XXXX-09">九月</TIMEX2>开渔。开渔的<TIMEX2 VAL="XXXX-XX-XXTNI">前一夜</TIMEX2>没有人睡，码头上灯火通明。船出去，总要<TIMEX2 VAL="XXXX-XX-XX">十天后</TIMEX2>才有消息。
阿婆说，她等了一辈子船，<TIMEX2 VAL="PAST_REF">过去</TIMEX2>等丈夫，<TIMEX2 VAL="PRESENT_REF">眼下</TIMEX2>等孙子。</TEXT></DOC>
<DOC><DOCID>essays-16</DOCID>
<TEXT>細個嗰陣住屋邨，<TIMEX2 VAL="XXXX-SU">夏天</TIMEX2>熱到瞓唔着，成層樓嘅人<TIMEX2 VAL="XXXX-XX-XXTNI">夜晚</TIMEX2>都搬帆布床出走廊。
阿爸<TIMEX2 VAL="XXXX-XX-XXT06:00">朝早六點</TIMEX2>出門口，<TIMEX2 VAL="XXXX-WXX-7">禮拜日</TIMEX2>先有假。佢會帶我哋去飲茶，<TIMEX2 VAL="XXXX-XX-XXT07:00">七點</TIMEX2>就要去霸位。
<TIMEX2 VAL="PAST_REF">以前</TIMEX2>覺得好逼，<TIMEX2 VAL="PRESENT_REF">而家</TIMEX2>間屋大咗，連隔籬姓乜都唔知。</TEXT></DOC>
<DOC><DOCID>essays-17</DOCID>
<TEXT>教书的人，日子是绕着圈走的。<TIMEX2 VAL="XXXX-09">九月</TIMEX2>认一批新面孔，<TIMEX2 VAL="XXXX-06">六月</TIMEX2>送一批旧的。<TIMEX2 VAL="XXXX-WXX-1TMO">周一早上</TIMEX2>升旗，<TIMEX2 VAL="XXXX-WXX-5TAF">周五下午</TIMEX2>扫除，粉笔灰落了一层又一层。
有个学生曾在作文里写：老师，我<TIMEX2 VAL="XXXX-XX-XX">今天</TIMEX2>不想长大。我批了个“阅”，<TIMEX2 VAL="XXXX-XX-XXTNI">当晚</TIMEX2>却怎么也睡不着。
<TIMEX2 VAL="PAST_REF">近来</TIMEX2>常想起这句话。窗外的梧桐，又到了<TIMEX2 VAL="XXXX-FA">秋天</TIMEX2>。</TEXT></DOC>
<DOC><DOCID>essays-18</DOCID><DATE_TIME>2015-11-20</DATE_TIME>
<TEXT><TIMEX2 VAL="2008-05-12">2008年5月12日</TIMEX2>，我在成都的十七楼上班。<TIMEX2 VAL="2008-05-12T14:30">两点半</TIMEX2>不到，桌上的杯子自己走了起来。
<TIMEX2 VAL="2008-05-12TNI">当晚</TIMEX2>全城的人都睡在街上。<TIMEX2 VAL="2008-05-13">第二天</TIMEX2>下雨，我跟着车队往都江堰送水，<TIMEX2 VAL="2008-05-15">15日</TIMEX2>又去了绵竹。<TIMEX2 VAL="2008-SU">那个夏天</TIMEX2>，我瘦了十二斤。
<TIMEX2 VAL="P7Y">七年</TIMEX2>过去了。<TIMEX2 VAL="PRESENT_REF">如今</TIMEX2>我进任何一座楼，仍要先看一眼楼梯在哪里。</TEXT></DOC>
</DOCS>
