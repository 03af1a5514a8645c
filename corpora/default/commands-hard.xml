<DOC>
<DOCID>commands-hard</DOCID>
<TEXT>
播放十一年
放一首明天你好
来一首昨夜星辰。
唱首今天是你的生日
唱一个春天在哪里
点一首大约在冬季。
我想听二零零二年的第一场雪
我要听相约一九九八。
给我放宁夏
歌曲难忘今宵
换一首那年夏天。
有没有三天三夜这首歌
陈奕迅的明年今日
我想看长安十二时辰。
搜索电影明日边缘
播放周杰伦的夜的第七章。
放一首五月天的倔强
来一首九月九的酒
唱首十五的月亮给我听。
唱一个明天我要嫁给你吧
点一首一万年太久送给我老婆
我想听刘德华的今天。
我要听爱你一万年
给我放一下盛夏的果实。
歌曲秋天不回来。
换一首冬天里的一把火
有没有下个星期去英国这首歌。
王菲的当时的月亮
我想看后天那部灾难片
搜索那年花开月正圆。
播放昨日重现
放一首凌晨三点钟。
来一首午夜的收音机
唱首北国之春
唱一个二十年后再相会。
点一首你的明天
我想听北京一夜
我要听莫斯科郊外的晚上。
给我放军港之夜
歌曲春天的故事播放一下
换一首七月上
有没有一首歌叫星期六的雨
许巍的九月。
我想看请回答1988
搜索小说一九八四
播放电视剧三十而已。
放一首那些年
来一首一千年以后。
唱首去年夏天
唱一个今夜无眠
点一首昨天今天明天。
我想听一分钟追悔
我要听六月的雨
给我放汪峰的春天里。
歌曲十七岁那年的雨季
换一首从前慢吧。
有没有最近这首歌
李圣杰的最近放一下
我想看电影一秒钟。
搜索纪录片人生七年
播放广播剧第七天
放一首八月桂花遍地开。
来一首三月里的小雨
唱首每天爱你多一些。
唱一个天天想你
点一首周传雄的黄昏
我想听夜空中最亮的星。
我要听突然的星期天
给我放未来的主人翁
歌曲1987我不知会遇见你。
换一首恋曲1990
有没有恋曲2000这首歌啊
伍佰的夏夜晚风
我想看一九四二
搜索有声书万历十五年。
播放百年孤独第十二章
放一首给未来的自己
来一首给十年后的我。
唱首半夜睡不着
唱一个星期一不想上班那首歌
点一首今晚的月色。
我想听四月是你的谎言主题曲
我要听秒速五厘米的插曲
给我放午夜飞行乐队的歌。
歌曲再给我五分钟
换一首等你到明年
有没有两小时的雨这首歌呀。
老狼的昨天今天
我想看夏至未至第8集
搜索八月照相馆
播放四季乐队的新专辑。
放一首冬至
来一首清明雨上
唱首中秋夜。
唱一个除夕的饺子歌
点一首圣诞结
我想听七夕这首歌。
我要听林俊杰的一千年以后
给我放半岛铁盒再放夜曲
歌曲下午三点的猫。
换一首早上八点的地铁
有没有周末情书这首歌
星期三旅行乐队的成名曲。
我想看十二夜
搜索盗钥匙的三天两夜
播放专辑八度空间里的最后的战役
放一首三百六十五个祝福。
来一首三百六十五里路
唱首一年又一年
唱一个年年有余。
点一首此时此刻
我想听许巍唱的此刻
我要听现在就出发。
给我放回到过去
歌曲如今的你
换一首当年情。
有没有那一夜这首歌
谢军的那一夜。
我想看爱在黎明破晓前
搜索爱在午夜降临前。
播放午夜巴黎
放一首雨夜花
来一首夏天的风。
唱首冬天的秘密
唱一个秋日私语
点一首春夏秋冬。
我想听张国荣的春夏秋冬
我要听今生今世
给我放昨晚你在哪里。
歌曲明早的船票
换一首第二天堂
有没有第一天这首歌。
孙燕姿的第一天
我想看电影八十天环游地球
搜索假如给我三天光明。
播放一千零一夜的故事
放一首十二月的奇迹
来一首五分钟的恋爱。
唱首七天七世纪
唱一个二月里来
点一首正月十五闹花灯。
我想听新闻三十分
我要听电台节目今晚不寂寞
给我放焦点访谈不要今日说法。
歌曲一天到晚游泳的鱼
换一首半个世纪的拥抱
有没有三年二班这首歌
黑色星期五乐队的现场版。
我想看今晚80后脱口秀
搜索天天向上
播放节目晚间新闻的片头曲。
放一首十点半的地铁
来一首凌晨两点半
唱首昨天的太阳。
唱一个后天的约定
点一首去年今日给小雅
我想听那首二十四小时的爱。
我要听上下五千年
给我放明朝那些事儿
歌曲向天再借五百年。
换一首千年等一回
有没有千年之恋这首歌
韩磊的向天再借五百年
播放明天的明天的明天。
请播放今年夏天
帮我播放歌曲九十九天
播放一首星期五晚上
播放音乐三月的风筝。
播放电影2012
播放2046的原声带
播放动画片十万个为什么和夏目友人帐
播放评书三侠五义之夜闯开封府。
播放儿歌星期歌
播放1874
播放陈奕迅的1874。
播放朴树的我去2000年
播放白日梦想家。
播放未来简史有声版
播放钢琴曲四月的清晨
播放小品昨天今天和明天。
播放昨日青空
随机播放七月与安生里的插曲
单曲循环今天你要嫁给我。
放一首晚秋
放一首毛宁的晚秋。
给爷爷放一首九九艳阳天
放一首叫做六点零五分的歌
麻烦放一首今夜你会不会来。
放首十年人间
放一下一晃就老了还有再过二十年
放个夏日漱石。
放一曲春江花月夜
放一遍午后的旅行
来一首八十年代的信这首民谣。
来一首郝云的去年冬天
来首周末画报
来首零点乐队的爱不爱我。
来个二手月季乐队的歌
来一曲阳春白雪
来一段京剧春秋配。
来一首粤语版的明年今日
来点十月天空乐团的歌
再来一首等一分钟。
唱首一百年不变
唱首歌叫明天过后
你给我唱首今夜的你又在和谁约会。
唱首小星星再唱首夏天夏天
会不会唱三十年河东
你会唱昨夜小楼又东风吗。
唱一个五月的鲜花
唱一个十二月花名。
唱一个两天半的假期
给宝宝唱一个春天来了
唱一下今天天气真好那首儿歌。
点一首三生三世
点一首十年之约送给老同学。
我要点一首明晚八点见
帮我点一首初秋的和弦
点歌一九九九的夏天。
点播电视剧二十不惑
点播一年级的小豌豆
点播冬日恋歌第三集。
我想听水木年华的一生有你
我想听十三月乐队。
我想听白天不懂夜的黑
我想听那英的白天不懂夜的黑。
我想听深夜书店
我想听一首每一天
我想听有声小说七年之痒。
我想听昨天的你的现在的未来
我想听四十八小时
想听下雨的星期二。
好想听那首2月30号见
我想听听明天会不会下雨这首歌
我要听九月的高跟鞋。
我要听三分钟热度
我要听睡前故事十二个月
我要听凌晨四点的菜市场。
我要听广播节目午夜悄悄话
我要听一周的朋友
我要听纵贯线的再见昨天。
我要听晚安曲和早安晨之美
我就要听半年的暧昧
给我放三寸天堂
给我放礼拜天情人。
给我放首未来的未来
给我放一九七三年的弹子球
给我放那个今宵多珍重。
给我放蔡琴的最后一夜
给我放傍晚六点乐队的海边
给孩子放小猪佩奇过大年。
歌曲五十年以后
歌曲今天的我。
歌曲那一年
歌曲最后一个夏天。
歌曲10分钟恋人
歌曲从现在到未来
英文歌曲昨日再来。
老歌今夕何夕
换一首十一月的萧邦里的歌
换一首明日之子。
换一首一夜长大
换成梁静茹的一夜长大
换首周五的约会吧。
切到下一首八月的雨季
不听这个了换一首三秒钟
换一首今年没圣诞。
有没有后天再说这首歌
有没有十点零一分这首歌。
有没有二零三五这首歌
有没有每个星期天这首歌的伴奏
有没有明年春天这首歌。
有没有昨日的世界这本书
有没有四个春天这部纪录片
有没有一部电影叫十二小时。
你那儿有没有半个夏天这首歌
赵雷的八十年代的歌
赵雷的十九岁。
张学友的每天爱你多一些
李宗盛的漂洋过海和给十年前的你
邓丽君的今宵离别后。
莫文蔚的午夜前的十分钟
凤凰传奇的等到明天
苏打绿的早点回家。
南拳妈妈的下雨天
纸飞机乐队的周三下午
阿岚的三年零七天。
夏日入侵企画的想去海边
昨夜派对乐队的歌有哪些
我想看深夜食堂。
我想看三体和三年一班
我想看电视剧二十四小时第二季
我想看明日战记。
我想看庆余年
我想看127小时
我想看和莎莫的500天。
我想看那些年我们一起追的女孩
我想看十月围城
我想看开端和十日终焉。
我要看为奴十二年
我要看西藏七年
看一下惊变28天。
搜索今夜天使降临
搜索歌曲下一个冬天。
搜索罗马假日
搜索七月半这部电影
搜索电子书二十一世纪资本论。
搜索每天懂一点心理学这本书
搜一下三十天学会吉他那本书
找一下电影一天。
查找专辑1989
打开节目今日关注
收听财经早八点。
调到七点早班车那个节目
把明天再见加入我的收藏
收藏这首秋天的童话。
下载一百万年的孤单
十年这首歌是谁唱的
明天你是否依然爱我的歌词。
今夜星光灿烂是哪部歌剧里的
继续读子夜
给我念追忆似水年华。
把铃声设成清晨的露珠
唱首一九九七快些到吧。
点一首六月船歌
我要听今天只做一件事
换一首明天晴天。
有没有四点半的操场这首歌
歌曲两千年的泪。
我想看三天两夜第五期
播放<TIMEX2>今天早上</TIMEX2>的新闻
放一首<TIMEX2>八十年代</TIMEX2>的老歌。
我想看<TIMEX2>昨晚</TIMEX2>的比赛
播放张学友<TIMEX2>1995年</TIMEX2>的专辑
来一首<TIMEX2>九十年代</TIMEX2>的粤语歌
我想听<TIMEX2>今年</TIMEX2>最火的歌。
我要听<TIMEX2>昨天</TIMEX2>没听完的那本书
给我放<TIMEX2>上周</TIMEX2>的排行榜
搜索<TIMEX2>2019年</TIMEX2>上映的科幻片。
换一首<TIMEX2>最近</TIMEX2>流行的
有没有<TIMEX2>七十年代</TIMEX2>的英文歌
点一首<TIMEX2>去年</TIMEX2>拿奖的那首歌。
唱一个你<TIMEX2>昨天</TIMEX2>唱过的
唱首<TIMEX2>六十年代</TIMEX2>的革命歌曲
播放<TIMEX2>半小时</TIMEX2>轻音乐。
放<TIMEX2>二十分钟</TIMEX2>雨声然后关掉
<TIMEX2>十分钟后</TIMEX2>播放十年
<TIMEX2>明天早上七点</TIMEX2>放一首明天你好。
<TIMEX2>今晚九点</TIMEX2>提醒我看长安十二时辰
<TIMEX2>每天早上</TIMEX2>给我放春天在哪里
我想看<TIMEX2>上周六</TIMEX2>的天天向上
播放<TIMEX2>昨天中午</TIMEX2>的今日说法。
我要听<TIMEX2>今天</TIMEX2>的新闻三十分
把<TIMEX2>前天</TIMEX2>收藏的那些年再放一遍
五月天<TIMEX2>2016年</TIMEX2>的演唱会。
周杰伦<TIMEX2>今年</TIMEX2>出新歌了吗
我想听王菲<TIMEX2>二零零零年</TIMEX2>以前的歌
播放<TIMEX2>本周</TIMEX2>新歌榜
播放<TIMEX2>今日</TIMEX2>要闻。
给我放<TIMEX2>昨天下午</TIMEX2>听过的歌单
来一首适合<TIMEX2>晚上</TIMEX2>听的歌
放点适合<TIMEX2>夏天</TIMEX2>开车听的音乐。
我想看<TIMEX2>周日</TIMEX2>那场德比的回放
搜索<TIMEX2>下个月</TIMEX2>要上映的电影
有没有<TIMEX2>这周</TIMEX2>更新的播客。
我要听<TIMEX2>三月五号</TIMEX2>那期节目
播放<TIMEX2>2008年</TIMEX2>奥运会开幕式
我想看<TIMEX2>一九八三年</TIMEX2>的春晚。
歌曲快进<TIMEX2>三十秒</TIMEX2>
往回倒<TIMEX2>两分钟</TIMEX2>再放
换一首<TIMEX2>五分钟</TIMEX2>以内的歌。
来一段<TIMEX2>十五分钟</TIMEX2>的相声
我想听<TIMEX2>明天</TIMEX2>的天气预报
播放<TIMEX2>今晚七点</TIMEX2>的新闻联播。
给我放<TIMEX2>去年夏天</TIMEX2>我听得最多的歌
搜索<TIMEX2>上世纪三十年代</TIMEX2>的上海老歌
有没有<TIMEX2>近三年</TIMEX2>的高分纪录片
我要看<TIMEX2>凌晨三点</TIMEX2>那场欧冠。
播放<TIMEX2>当前</TIMEX2>列表里的第二首
<TIMEX2>现在</TIMEX2>放的是不是昨夜星辰
深夜食堂<TIMEX2>今天</TIMEX2>更新了没有
一千零一夜讲<TIMEX2>四十分钟</TIMEX2>就停。
陈奕迅<TIMEX2>十年前</TIMEX2>的现场版
放一首<TIMEX2>二十年前</TIMEX2>的流行歌
我想听<TIMEX2>上个月</TIMEX2>下载的评书。
播放<TIMEX2>周一</TIMEX2>到<TIMEX2>周五</TIMEX2>的早间新闻合集
来一首<TIMEX2>2023年</TIMEX2>的新歌
我想看<TIMEX2>今天下午</TIMEX2>的发布会直播。
收听<TIMEX2>早上八点</TIMEX2>的路况播报
给我放<TIMEX2>十八世纪</TIMEX2>的古典音乐
点一首歌<TIMEX2>明天中午</TIMEX2>放给妈妈听。
有没有<TIMEX2>昨天夜里</TIMEX2>那场球的集锦
找<TIMEX2>2005</TIMEX2>到<TIMEX2>2010年</TIMEX2>的华语金曲
我要听<TIMEX2>本月</TIMEX2>的热门单曲
把大约在冬季设成<TIMEX2>明早</TIMEX2>的闹铃。
播放<TIMEX2>最近一周</TIMEX2>常听的歌曲
我想看<TIMEX2>春节</TIMEX2>期间上映的喜剧
歌曲放到<TIMEX2>十点半</TIMEX2>自动关
搜索刘德华<TIMEX2>八五年</TIMEX2>演的电视剧。
接着放<TIMEX2>上午</TIMEX2>那集三十而已
在Blue Heron Grill预订<TIMEX2>今晚八点</TIMEX2>的四人桌
为我和Marisol在Ohio订一家小酒馆
预订一家位于Port Ellery的餐厅，时间是<TIMEX2>2031年3月9日</TIMEX2>。
我想在Casa Verde订一张6人的桌子
<TIMEX2>十一个月后</TIMEX2>在Vermont为8个人预订一家烧烤店
给Tessa、Joanne和我订一家供应tapas的酒吧。
在<TIMEX2>中午</TIMEX2>为两人预订The Copper Pot
在NV找一家能坐10人的高评分餐馆
我需要<TIMEX2>下周二</TIMEX2>在Lisbon的一家海鲜餐厅订位。
预订Cafe 1912的靠窗座位
请在<TIMEX2>19:45</TIMEX2>为5位客人预订Trattoria Nonna
在Seven Days Diner订3个位子。
为我的家人预订<TIMEX2>感恩节</TIMEX2>在Maple Falls的晚餐
在Friday's给我们九个人订一桌
从<TIMEX2>现在</TIMEX2>起<TIMEX2>两小时后</TIMEX2>在Dover订一家牛排馆。
预订离Grand Avenue 24号不远的寿司店
在Le Petit Four订<TIMEX2>明天下午1点</TIMEX2>的午餐，共7人。
帮我在Midnight Noodle Bar订一个包间
我们想<TIMEX2>一小时后</TIMEX2>到Osteria Luna吃饭
订一家Texas的餐车，人数是4。
为Dolores和她的姐姐预订<TIMEX2>9月2日上午11点</TIMEX2>的brunch
在Guam订一家有露台的法式餐厅
预订<TIMEX2>秋天</TIMEX2>在Kyoto的一家茶室。
把Harbor 21的订位从2人改成5人
取消我<TIMEX2>周六晚</TIMEX2>在El Farolito的预订
在Sunday Roast House要一张八人桌。
<TIMEX2>17分钟后</TIMEX2>在Brookhaven为一人订一家披萨店
找一家MN州的餐厅，要有停车位
在Andorra预订<TIMEX2>2030年元旦</TIMEX2>的自助餐。
我想在Pier 39附近订一家2星级的馆子
Oslo<TIMEX2>明天</TIMEX2>会下雪吗
告诉我Cedar Rapids的天气预报。
<TIMEX2>下午4点</TIMEX2>在Tucson会不会很热
North Bend那边有雾吗
<TIMEX2>六天后</TIMEX2>Namibia的天气怎么样？
在Lake Summer州立公园会冷吗
Reykjavik<TIMEX2>本周末</TIMEX2>的预报是什么
查一下Winter Park的湿度。
<TIMEX2>2029年11月18日</TIMEX2>Idaho会有暴风雨吗
Springfield的风有几级
我想知道<TIMEX2>此刻</TIMEX2>Mombasa有多暖和。
Fort Dodge的气温到零下12度了吗
在Wales<TIMEX2>三周后</TIMEX2>会有冰雹吗
给我看看Saint-Malo和Brest的天气
<TIMEX2>午夜</TIMEX2>的时候Anchorage会结冰吗。
Monday Creek附近在下雨吗
Belize<TIMEX2>七月四日</TIMEX2>是晴天吗
Nova Scotia的降水概率是不是百分之三十
Kansas<TIMEX2>一年后</TIMEX2>的天气会是怎样的。
离Eagle Pass 15英里的地方天气如何
<TIMEX2>今天傍晚</TIMEX2>Porto的能见度好不好
Utah的紫外线指数有没有到8点5。
给我<TIMEX2>未来五天</TIMEX2>Tbilisi的天气
Half Moon Bay的浪有多高
<TIMEX2>早上6点07分</TIMEX2>Dunedin会刮风吗
May Valley需要带伞吗。
在Cork<TIMEX2>星期四</TIMEX2>会比<TIMEX2>今天</TIMEX2>更冷吗
我所在的位置和Graz哪个更暖和
<TIMEX2>明年2月</TIMEX2>Lapland有多冷
把这首歌添加到我的Sunday Morning播放列表
将Nina Calloway加入<TIMEX2>昨天</TIMEX2>新建的Jazz歌单
把Yesterday放进名为Road Trip的播放列表。
在Spotify上播放<TIMEX2>1974年</TIMEX2>的音乐
把这张专辑加到Top 50 Latino里
用Deezer放一些<TIMEX2>五十年代</TIMEX2>的blues。
将Otis Redding的曲目添加到我的深夜咖啡播放列表
在YouTube上播放Queen<TIMEX2>1981年</TIMEX2>的现场
把Summer of 69加到Workout 2里面
我想听Etta James在<TIMEX2>六十年代</TIMEX2>录的歌。
把这位艺术家添加到Leona的周末派对歌单
在iTunes上找<TIMEX2>去年</TIMEX2>最受欢迎的indie专辑
将Blink-182加入我的Punk Forever列表。
播放<TIMEX2>二十分钟</TIMEX2>的Lo-fi Beats
请把Maroon 5放到叫做星期五之夜的歌单里
从Chill Mix中删除我<TIMEX2>上周</TIMEX2>添加的歌曲。
在Pandora上播放The 1975
播放Miles Davis<TIMEX2>1959年</TIMEX2>发行的那张唱片
向我的Acoustic午后播放列表添加一首曲子
<TIMEX2>每天晚上十点</TIMEX2>用Google Music播放Sleep Sounds。
把24K Magic加入Carmen的收藏
放一首Bjork<TIMEX2>2001年</TIMEX2>前的歌
给The Silent Orchard打4分，满分6分
给我<TIMEX2>上个月</TIMEX2>读完的Iron Harvest打5星。
把这本书评为6分中的3分
给A Year in Marrow打2颗星
将<TIMEX2>当前</TIMEX2>的小说评为1分，最高6分。
我给Winter of Glass这部传奇打零分
给Thirty Days North打三分，总分六分
为我<TIMEX2>昨晚</TIMEX2>看的Paper Moons评6星
这篇Helen Voss的随笔值5点，满分6点。
给<TIMEX2>目前</TIMEX2>在读的Dune系列打四分
把Tomorrow Never Waits评为2/6
给下一本教科书打1分满分6分。
把<TIMEX2>前天</TIMEX2>给Red Meridian的评分改成3分
我认为Lucas Grey的百年旅馆只值两分
给这本Atlas of Salt六分之五的评价
我花<TIMEX2>三天</TIMEX2>看完了Low Tide，给它6分。
对Nine Hours to Cairo的评分是4，最佳评分是6
给Oliver的七日谈打五颗星
给这部编年史打0到6分里的4分。
AMC影院<TIMEX2>今晚</TIMEX2>有哪些电影
查找Regal Cinemas的电影时间表
The Last Lighthouse<TIMEX2>下午两点半</TIMEX2>在哪里放映。
Cinemark有没有放Before Midnight
我想看<TIMEX2>45分钟后</TIMEX2>在Odeon开场的动画片
最近的影院几点放Silver Canyon？
给我Marcus Theatres<TIMEX2>星期天</TIMEX2>的排片
哪家电影院在放28 Days Later
<TIMEX2>晚上9点</TIMEX2>Harkins Theatres放不放Wild Plums。
显示附近放映Apollo 13的场次
在Vue买两张<TIMEX2>明晚</TIMEX2>Ghost Harbor的票
Cineplex的IMAX 3号厅在放什么
Night Train to Riga<TIMEX2>十月十日</TIMEX2>上映吗。
找一下Alamo Drafthouse的午夜凶铃场次
<TIMEX2>现在</TIMEX2>Landmark影院正在上映什么
告诉我One Fine Day的放映时间。
Pathé<TIMEX2>上午10:20</TIMEX2>那场还有座位吗
我要查Studio 54的预告片
Blue Marsh的片长有<TIMEX2>两个小时</TIMEX2>吗
在Showcase订F排12号的座位。
提醒我<TIMEX2>明天上午九点</TIMEX2>给Gordon打电话
提醒我到Costco的时候买2号电池
<TIMEX2>每周三</TIMEX2>提醒Emily带小提琴。
创建一个叫Call Mom的提醒
在<TIMEX2>5月21日</TIMEX2>添加和Dr. Patel的预约
提醒我把Room 1030的钥匙还给April。
<TIMEX2>半小时后</TIMEX2>提醒我登录Zoom
删除关于June的生日礼物的提醒
把与Henrik的会议推迟<TIMEX2>十五分钟</TIMEX2>。
给Mr. Friday发消息说我在3号门
设置<TIMEX2>周五17点</TIMEX2>提交Jira工单的提醒
提醒我问Sofia要iPhone 15的发票
请在<TIMEX2>月底</TIMEX2>之前提醒我续订Netflix。
在待办里加上更新Windows 11
让Alexa<TIMEX2>每隔两小时</TIMEX2>叫我喝水
告诉Noah航班是BA 2015。
我<TIMEX2>后天</TIMEX2>和Ingrid在Starbucks有约吗
把Q&amp;A文档发给August和Dawn
Priya的航班<TIMEX2>当地时间早上五点</TIMEX2>到Denver，记得提醒我。
提醒我在Exit 12下高速
为<TIMEX2>圣诞节前一天</TIMEX2>设一个去IKEA的提醒
把Walmart清单里的第3点删掉。
叫一辆Uber，<TIMEX2>7点15分</TIMEX2>到Elm Street 8号
在Outlook里查Martin<TIMEX2>下周</TIMEX2>的日程
订Hilton Garden Inn的大床房住<TIMEX2>三晚</TIMEX2>。
<TIMEX2>6月3日</TIMEX2>至<TIMEX2>8日</TIMEX2>在Airbnb上找Sevilla的公寓
用PayPal给Felix转20.30美元
给Yoga Flow设一个<TIMEX2>90秒</TIMEX2>的计时器
<TIMEX2>今天下午</TIMEX2>Chelsea对Everton是几比几。
Toronto比London晚<TIMEX2>五个小时</TIMEX2>对吗
<TIMEX2>明年</TIMEX2>初中部招几个班
<TIMEX2>明年初</TIMEX2>中介费会不会涨
<TIMEX2>九月</TIMEX2>初中生几号报到
<TIMEX2>九月初</TIMEX2>中学开学了吗。
提醒我<TIMEX2>下周一</TIMEX2>初中同学聚会
<TIMEX2>今年</TIMEX2>初三的课表发给我
查一下<TIMEX2>明天</TIMEX2>天津的天气
<TIMEX2>周五</TIMEX2>天津到济南的高铁。
毕业后天津的户口怎么办
搬家后天花板漏水找谁
下班后天然气公司还有人吗
<TIMEX2>后天</TIMEX2>津南区限号吗
吃完饭后天气会转晴吗
出发前天气预报再播一遍。
<TIMEX2>前天</TIMEX2>气温最高多少度
<TIMEX2>目前</TIMEX2>天水的气温是多少
<TIMEX2>三天后</TIMEX2>天安门还要预约吗
<TIMEX2>五月</TIMEX2>日照的海水凉不凉
<TIMEX2>5月3日</TIMEX2>日照有没有雨。
<TIMEX2>8号</TIMEX2>日照到青岛的大巴
<TIMEX2>十月一日</TIMEX2>照常营业的银行有哪些
<TIMEX2>今日</TIMEX2>照片帮我备份一下
<TIMEX2>下个月</TIMEX2>日本的机票贵吗
查日本月票怎么买
<TIMEX2>下周</TIMEX2>中山的天气怎么样
<TIMEX2>六月</TIMEX2>中山公园有什么活动。
<TIMEX2>六月中</TIMEX2>山里会不会冷
<TIMEX2>下午</TIMEX2>中关村堵不堵
<TIMEX2>今年</TIMEX2>中考是几号
<TIMEX2>三月</TIMEX2>中国银行的账单
<TIMEX2>七月中旬</TIMEX2>中卫热不热
<TIMEX2>晚上八点</TIMEX2>后海见
<TIMEX2>周六</TIMEX2>后海人多吗。
<TIMEX2>两小时后</TIMEX2>海淀会下雨吗
<TIMEX2>十分钟后</TIMEX2>海底捞的号到了叫我
<TIMEX2>明天</TIMEX2>后勤部几点开门
<TIMEX2>三点</TIMEX2>后台要重启提醒我
<TIMEX2>周日</TIMEX2>前门大街封路吗
<TIMEX2>九点</TIMEX2>前门店能开门吗
<TIMEX2>五分钟前</TIMEX2>门铃是不是响了。
<TIMEX2>下午两点</TIMEX2>前台有人找我
导航到前门再去后海
堵车<TIMEX2>半小时</TIMEX2>前进了不到两公里
<TIMEX2>明天</TIMEX2>周口有没有大雾
<TIMEX2>下周</TIMEX2>周口到郑州的票
<TIMEX2>本周</TIMEX2>口腔科还有号吗。
<TIMEX2>上周</TIMEX2>末班车是不是改点了
<TIMEX2>上周末</TIMEX2>班里谁请假了
<TIMEX2>这周</TIMEX2>五道口有什么展览
<TIMEX2>这周五</TIMEX2>道路施工吗
<TIMEX2>下周</TIMEX2>三亚的酒店多少钱
<TIMEX2>下周三</TIMEX2>亚运村的课取消。
<TIMEX2>下周</TIMEX2>六安会降温吗
<TIMEX2>本周</TIMEX2>四川有地震吗
<TIMEX2>周二</TIMEX2>十里河的花市开不开
<TIMEX2>今年</TIMEX2>年会在哪里办
<TIMEX2>明年</TIMEX2>会不会涨工资
<TIMEX2>周五</TIMEX2>年会的节目单发我。
<TIMEX2>去年</TIMEX2>年终奖发了多少
<TIMEX2>一月</TIMEX2>年检要带什么
提醒我报名青年会的活动
<TIMEX2>今天</TIMEX2>晚会几点开始
<TIMEX2>今晚</TIMEX2>会下雨吗
<TIMEX2>明晚</TIMEX2>会议改到线上。
<TIMEX2>周六</TIMEX2>晚会的主持人是谁
<TIMEX2>周六晚</TIMEX2>会不会堵车
<TIMEX2>元旦</TIMEX2>晚会要彩排几遍
<TIMEX2>明天</TIMEX2>晚点的航班有哪些
<TIMEX2>明天</TIMEX2>早点叫我起床
<TIMEX2>周一</TIMEX2>早会的材料准备好了吗
<TIMEX2>明早</TIMEX2>会有霜冻吗。
<TIMEX2>八点</TIMEX2>点名别忘了提醒我
<TIMEX2>早上七点半</TIMEX2>点名
老师第三次点名我没到
<TIMEX2>十二点</TIMEX2>点外卖来得及吗
帮我买一点心形巧克力
<TIMEX2>下午</TIMEX2>点心订二十份
<TIMEX2>三点</TIMEX2>分公司有个视频会
<TIMEX2>十点十分</TIMEX2>公司门口集合。
<TIMEX2>明天九点</TIMEX2>分行的人过来
第十分公司的电话是多少
<TIMEX2>四点</TIMEX2>分享会在哪个教室
导航到二分厂
<TIMEX2>两点</TIMEX2>半岛酒店大堂见
<TIMEX2>两点半</TIMEX2>岛上还有船吗
孩子三周岁能买半价票吗
<TIMEX2>下个月</TIMEX2>满一周岁要打什么疫苗。
怀孕<TIMEX2>三十周</TIMEX2>岁数大要查什么
十八周岁以下能不能办卡
<TIMEX2>明天</TIMEX2>周岁宴订了几桌
结婚十周年送什么好
<TIMEX2>今天</TIMEX2>晴而<TIMEX2>明天</TIMEX2>有雨对吗
我订的是<TIMEX2>周三</TIMEX2>而不是<TIMEX2>周四</TIMEX2>
为什么<TIMEX2>昨天</TIMEX2>很暖和而<TIMEX2>今天</TIMEX2>这么冷。
我要的是<TIMEX2>上午</TIMEX2>而非<TIMEX2>下午</TIMEX2>
闹钟响了然而<TIMEX2>现在</TIMEX2>才<TIMEX2>五点</TIMEX2>
听<TIMEX2>明天</TIMEX2>的会议安排
听<TIMEX2>昨晚</TIMEX2>的录音
听说<TIMEX2>后天</TIMEX2>降温是真的吗
听<TIMEX2>半小时</TIMEX2>英语再睡。
想听听<TIMEX2>今年</TIMEX2>的运势
听<TIMEX2>周一</TIMEX2>老师留的语音
毕业后<TIMEX2>天天</TIMEX2>加班怎么办
退休后年金怎么领
手术后天冷要注意什么
放学后天黑了就开灯。
屋顶的前天线坏了找谁修
搜一下说明天线怎么装
这个问题出现在哪一页
把余额提现在哪里操作
其中午餐花了多少钱
地图上周边有什么好吃的。
查一下月嫂的价格
看一下午餐菜单
帮我查一下周杰伦的资料
算一下年利率
<TIMEX2>一下午</TIMEX2>都没收到快递
从前门上车还是从后门上车
<TIMEX2>明天</TIMEX2>上海<TIMEX2>后天</TIMEX2>下关的行程排一下
<TIMEX2>周四</TIMEX2>下沙有没有班车。
<TIMEX2>五号</TIMEX2>线下课还上吗
五号线<TIMEX2>今晚</TIMEX2>几点收车
<TIMEX2>三月</TIMEX2>底特律冷不冷
<TIMEX2>三月底</TIMEX2>特价机票有吗
<TIMEX2>春节</TIMEX2>前夕阳红旅行团还有名额吗
<TIMEX2>今天</TIMEX2>夜市开不开
<TIMEX2>今天夜里</TIMEX2>市区有雨吗
一日三秋是什么意思
一朝一夕怎么造句。
朝三暮四的近义词
三天打鱼两天晒网用英语怎么说
十年寒窗的下一句是什么
今非昔比是褒义词吗
解释一下明日黄花
冰冻三尺非一日之寒出自哪里。
<TIMEX2>今天</TIMEX2>学的成语是争分夺秒
一年之计在于春是谁说的
成语接龙日新月异
士别三日当刮目相看讲的是谁
打电话给周末阳
给夏天宇发微信说我<TIMEX2>六点</TIMEX2>到。
提醒我<TIMEX2>明天</TIMEX2>找李立冬签字
呼叫王春晓
张明天的手机号是多少
<TIMEX2>周三</TIMEX2>周一帆请假
把<TIMEX2>下午</TIMEX2>的会转给陈晨和黎明
告诉赵秋月<TIMEX2>今晚</TIMEX2>不用等我。
刘国庆<TIMEX2>国庆</TIMEX2>值班吗
给孙元旦转两百块
<TIMEX2>昨天</TIMEX2>马千年给我打过电话吗
</TEXT>
</DOC>
