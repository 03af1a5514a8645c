<DOCS>
<DOC><DOCID>encyclopedia-history-1</DOCID>
<TEXT>癸酉之变
癸酉之变，又称禁门之变，是<TIMEX2 VAL="1813">清嘉庆十八年</TIMEX2>（<TIMEX2 VAL="1813">1813年</TIMEX2>）天理教徒攻入紫禁城的事件。
1 背景
天理教由八卦教的几个支派合并而成，在直隶、河南、山东的农民和小贩中流传。<TIMEX2 VAL="1811">嘉庆十六年</TIMEX2>，林清南下滑县，与李文成结盟。<TIMEX2 VAL="1811">这一年</TIMEX2>彗星出现，教中视为改朝换代之兆。<TIMEX2 VAL="1812">次年</TIMEX2>，各地首领再度聚会，约定同时举事。
2 经过
因打造兵器走漏风声，李文成被捕，滑县教众于<TIMEX2 VAL="1813-09-30">嘉庆十八年九月初七</TIMEX2>提前起事，京城方面却毫不知情。<TIMEX2 VAL="1813-10-08">十五日</TIMEX2>（<TIMEX2 VAL="1813-10-08">10月8日</TIMEX2>），约200人扮作商贩，由太监接应，分别闯入东华门、西华门。<TIMEX2>当时</TIMEX2>皇帝正在由热河回京的途中，皇次子旻宁持鸟枪参与抵御。<TIMEX2 VAL="1813-10-08TEV">当天傍晚</TIMEX2>，火器营入宫搜捕。<TIMEX2 VAL="1813-10-10">十七日</TIMEX2>，林清在宋家庄被擒；<TIMEX2 VAL="1813-10-12">两天后</TIMEX2>，皇帝回到北京。滑县坚守<TIMEX2 VAL="P3M">约三个月</TIMEX2>，至<TIMEX2 VAL="1814-01-01">十二月初十</TIMEX2>（<TIMEX2 VAL="1814-01-01">1814年1月1日</TIMEX2>）陷落。
3 影响
旻宁因功受封智亲王，<TIMEX2 VAL="1820">1820年</TIMEX2>即位。隆宗门匾额上<TIMEX2 VAL="PRESENT_REF">至今</TIMEX2>留有一枚箭镞，相传即为此役所遗。[3][4]</TEXT></DOC>
<DOC><DOCID>encyclopedia-history-2</DOCID>
<TEXT>澎湖海戰
澎湖海戰是<TIMEX2 VAL="1683">1683年</TIMEX2>（<TIMEX2 VAL="1683">康熙二十二年</TIMEX2>）清朝與鄭氏政權之間的決戰，雙方投入戰船各200餘艘。
背景［編輯］
<TIMEX2 VAL="1681">1681年</TIMEX2>鄭經去世，年僅12歲的鄭克塽繼位。<TIMEX2 VAL="1681">同年</TIMEX2>，清廷起用施琅為福建水師提督。施琅認為<TIMEX2 VAL="XXXX-WI">冬季</TIMEX2>北風猛烈，船隊容易失散，主張趁<TIMEX2 VAL="XXXX-SU">夏季</TIMEX2>南風出兵，與總督姚啟聖爭執<TIMEX2 VAL="P1Y">一年多</TIMEX2>。
經過［編輯］
<TIMEX2 VAL="1683-07-08">康熙二十二年六月十四日</TIMEX2>（<TIMEX2 VAL="1683-07-08">7月8日</TIMEX2>），清軍自銅山啟航，<TIMEX2 VAL="1683-07-09">翌日</TIMEX2>抵達八罩島。<TIMEX2 VAL="1683-07-10">十六日</TIMEX2>初戰不利，施琅右眼負傷，<TIMEX2 VAL="1683-07-10TNI">當晚</TIMEX2>退泊外海。<TIMEX2 VAL="1683-07-12">十八日</TIMEX2>攻取虎井、桶盤二嶼。<TIMEX2 VAL="1683-07-16">二十二日</TIMEX2>，清軍分三路總攻，鄭軍陣亡約12,000人，劉國軒率殘部由吼門退回臺灣。<TIMEX2 VAL="1683-10-03">八月十三日</TIMEX2>（<TIMEX2 VAL="1683-10-03">10月3日</TIMEX2>），施琅入臺受降。
後續［編輯］
朝中對臺灣的棄留一度意見分歧，直到<TIMEX2 VAL="1684">隔年</TIMEX2>才設一府三縣，隸屬福建省。此一建置沿用<TIMEX2 VAL="P200Y">約兩百年</TIMEX2>，<TIMEX2 VAL="1885">1885年</TIMEX2>始下詔建省。<TIMEX2 VAL="PRESENT_REF">今日</TIMEX2>馬公市仍有施公祠，列為縣定古蹟。</TEXT></DOC>
<DOC><DOCID>encyclopedia-history-3</DOCID>
<TEXT>永济桥（青溪）
永济桥位于青溪镇南街尽头，是一座五孔石拱桥，全长86.4米，宽5.2米，最大跨径14米。
历史沿革
桥址原为渡口，始设于宋代。<TIMEX2 VAL="1595-04-15">明万历二十三年三月初六</TIMEX2>（<TIMEX2 VAL="1595-04-15">1595年4月15日</TIMEX2>），知县募银2300两动工建桥，<TIMEX2 VAL="1597">两年后</TIMEX2>落成。<TIMEX2 VAL="1668">清康熙七年</TIMEX2>地震，南端两孔坍塌，<TIMEX2 VAL="1669">次年</TIMEX2>改架木梁。<TIMEX2 VAL="1773">乾隆三十八年</TIMEX2>恢复石拱，<TIMEX2 VAL="1781">四十六年</TIMEX2>增建桥亭。咸丰年间桥亭毁于兵火，<TIMEX2 VAL="1872">同治十一年</TIMEX2>由盐商捐资重修，现存碑记即立于<TIMEX2 VAL="1872">该年</TIMEX2>。
<TIMEX2 VAL="1938">民国二十七年</TIMEX2>（<TIMEX2 VAL="1938">1938年</TIMEX2>）<TIMEX2 VAL="1938-10">10月</TIMEX2>，守军为阻止日军炸断中孔，<TIMEX2 VAL="1952">1952年</TIMEX2>修复。<TIMEX2 VAL="197">20世纪70年代</TIMEX2>桥面被铺上沥青，通行汽车<TIMEX2 VAL="P20Y">二十余年</TIMEX2>。<TIMEX2 VAL="2006-05">2006年5月</TIMEX2>列为省级文物保护单位，<TIMEX2 VAL="2006-11">11月</TIMEX2>开始修缮，<TIMEX2 VAL="2007-FA">翌年秋</TIMEX2>完工，<TIMEX2 VAL="PRESENT_REF">目前</TIMEX2>仅供步行。
民俗
当地有“走百病”的风俗，妇女在<TIMEX2 VAL="XXXX-XX-XXTNI">夜里</TIMEX2>结伴过桥，摸一摸桥头的石狮。桥北的集市<TIMEX2 VAL="XXXX-XX-XXTMO">清晨</TIMEX2>开市，<TIMEX2 VAL="XXXX-XX-XXTAF">午后</TIMEX2>即散。
参考资料
1. 《青溪镇志》，<TIMEX2 VAL="1994">1994年</TIMEX2>，第212—215页。</TEXT></DOC>
<DOC><DOCID>encyclopedia-history-4</DOCID>
<TEXT>沈兆棠（<TIMEX2 VAL="1823-03-24">1823年3月24日</TIMEX2>－<TIMEX2 VAL="1895-10-03">1895年10月3日</TIMEX2>），字召南，号憩园，浙江归安人，晚清官员、藏书家。
生平
<TIMEX2 VAL="1823-03-24">道光三年二月十二日</TIMEX2>生于一个丝商家庭，七岁丧父。<TIMEX2 VAL="1846">道光二十六年</TIMEX2>中举，<TIMEX2 VAL="1847">次年</TIMEX2>会试落第，在京教馆<TIMEX2 VAL="P5Y">五年</TIMEX2>。<TIMEX2 VAL="1852">咸丰二年</TIMEX2>（<TIMEX2 VAL="1852">1852年</TIMEX2>）成进士，列二甲第41名，分发山东任知县。<TIMEX2 VAL="1855">五年</TIMEX2>，黄河改道，县境被淹，他未等批复便开仓放粮，因此降二级留任。<TIMEX2 VAL="1862">同治元年</TIMEX2>升知府，<TIMEX2 VAL="1865">三年后</TIMEX2>丁母忧回乡，从此不再出仕。
<TIMEX2 VAL="1872">1872年</TIMEX2>（<TIMEX2 VAL="1872">同治十一年</TIMEX2>）<TIMEX2 VAL="1872-11-04">11月4日</TIMEX2>，他的藏书楼落成，收书六万余卷，其中宋刻本17种。据门人回忆，他<TIMEX2 VAL="XXXX-XX-XXTMO">每天清早</TIMEX2>校书，<TIMEX2 VAL="XXXX-XX-XXTNI">晚间</TIMEX2>不许灯火上楼。<TIMEX2 VAL="1895-10-03">光绪二十一年八月十五日</TIMEX2>病逝于家中，享年七十三岁，<TIMEX2 VAL="1895-10-06">十八日</TIMEX2>讣告送抵省城。
身后
藏书于<TIMEX2 VAL="1910">宣统二年</TIMEX2>由其孙售出，部分现藏省图书馆。所著《憩园日记》起于<TIMEX2 VAL="1850">1850年</TIMEX2>，止于<TIMEX2 VAL="1894">1894年</TIMEX2>，是研究<TIMEX2 VAL="18">19世纪</TIMEX2>江南物价的重要材料，<TIMEX2 VAL="2011">2011年</TIMEX2>出版了点校本。</TEXT></DOC>
<DOC><DOCID>encyclopedia-history-5</DOCID>
<TEXT>土木之变
土木之变是明朝军队在土木堡（今河北怀来东）被瓦剌击溃的事件，常被看作明朝由盛转衰的标志。
一、起因
<TIMEX2 VAL="14">15世纪</TIMEX2>前期，瓦剌逐步统一蒙古各部。<TIMEX2 VAL="1439">正统四年</TIMEX2>，也先继任太师，朝贡使团由数十人增至两千余人。<TIMEX2 VAL="1449">十四年</TIMEX2>，司礼监太监王振削减马价，也先遂分四路南下。
二、经过
<TIMEX2 VAL="1449-08-13">正统十四年七月十六日</TIMEX2>，英宗不顾群臣劝阻，率军离京，全部准备只用了<TIMEX2 VAL="PXD">数日</TIMEX2>。大军到大同后仓促折返，途中又两次改道。<TIMEX2 VAL="1449-09-09">八月十四日</TIMEX2>，全军驻于土木堡，掘井二丈不见水。<TIMEX2 VAL="1449-09-10">次日</TIMEX2>，瓦剌佯装议和，趁明军移营时四面冲击，英宗被俘，随行大臣50余人遇难。
三、结局
<TIMEX2 VAL="1449-10-01">九月初六</TIMEX2>，郕王即位，定<TIMEX2 VAL="1450">明年</TIMEX2>为<TIMEX2 VAL="1450">景泰元年</TIMEX2>。<TIMEX2 VAL="1449-11-05">十月十一日</TIMEX2>，也先兵临北京，于谦督军在九门外迎战，相持<TIMEX2 VAL="P5D">五天</TIMEX2>，瓦剌退走。<TIMEX2 VAL="1450">1450年</TIMEX2>英宗获释，被安置在南宫<TIMEX2 VAL="P7Y">近七年</TIMEX2>。<TIMEX2 VAL="1457-02-20">景泰八年正月十七日</TIMEX2>，石亨等人拥其复位，改元天顺，于谦<TIMEX2 VAL="1457">同年</TIMEX2>遇害。关于明军的实际人数，<TIMEX2 VAL="PRESENT_REF">现在</TIMEX2>的研究者多认为“五十万”之说失于夸大。</TEXT></DOC>
<DOC><DOCID>encyclopedia-history-6</DOCID>
<TEXT>竹田驛
竹田驛是一座已停用的木造車站，站房面積138平方公尺，曾設島式月台1座、側線3條。
沿革
• <TIMEX2 VAL="1911">1911年</TIMEX2>（<TIMEX2 VAL="1911">明治44年</TIMEX2>）<TIMEX2 VAL="1911-04-01">4月1日</TIMEX2>：由製糖會社設置，最初只辦理貨運。
• <TIMEX2 VAL="1919">大正8年</TIMEX2>：開辦客運，<TIMEX2 VAL="P1D">每日</TIMEX2>往返4班。
• <TIMEX2 VAL="1935-04-21">1935年4月21日</TIMEX2>：<TIMEX2 VAL="1935-04-21T06:02">清晨6時2分</TIMEX2>發生強震，站房全毀；<TIMEX2 VAL="1935-12">同年12月</TIMEX2>重建完成。
• <TIMEX2 VAL="1945">昭和20年</TIMEX2>：遭空襲，水塔受損。
• <TIMEX2 VAL="1959-08-07">民國48年8月7日</TIMEX2>：水災沖斷北側橋梁，<TIMEX2 VAL="1960-03">翌年3月</TIMEX2>恢復通車。
• <TIMEX2 VAL="1982">71年</TIMEX2>：因公路競爭，停辦客運。
• <TIMEX2 VAL="2003-09">2003年9月</TIMEX2>：登錄為歷史建築。
建築
站房採切妻式屋頂，外牆為檜木雨淋板。<TIMEX2 VAL="196">1960年代</TIMEX2>是本站的全盛期，<TIMEX2>當時</TIMEX2>配置員工14人；製糖期自<TIMEX2 VAL="XXXX-11">每年11月</TIMEX2>開始，運蔗列車<TIMEX2 VAL="XXXX-XX-XXTNI">深夜</TIMEX2>仍不停進出。修復工程於<TIMEX2 VAL="2014">2014年</TIMEX2>發包，原訂<TIMEX2 VAL="2015">隔年</TIMEX2>完工，因發現白蟻蛀蝕，延至<TIMEX2 VAL="2017-06">2017年6月</TIMEX2>才開放。<TIMEX2 VAL="PRESENT_REF">如今</TIMEX2>作為地方文物館使用，<TIMEX2 VAL="XXXX-WXX-1">週一</TIMEX2>休館，不收門票。
相關條目：糖業鐵路、五分車</TEXT></DOC>
<DOC><DOCID>encyclopedia-history-7</DOCID>
<TEXT>虎门销烟
虎门销烟是清政府在广东东莞集中销毁鸦片的行动，前后历时<TIMEX2 VAL="P23D">23天</TIMEX2>。
背景
<TIMEX2 VAL="17">18世纪末</TIMEX2>以来，英国商人以印度鸦片抵补对华贸易逆差。到<TIMEX2 VAL="183">19世纪30年代</TIMEX2>，输入量已达<TIMEX2 VAL="P1Y">每年</TIMEX2>三万余箱，白银大量外流。<TIMEX2 VAL="1836">道光十六年</TIMEX2>，许乃济奏请弛禁；<TIMEX2 VAL="1838">两年后</TIMEX2>，黄爵滋主张严惩吸食者，得到林则徐支持。
过程
<TIMEX2 VAL="1838-12-31">道光十八年十一月十五日</TIMEX2>（<TIMEX2 VAL="1838-12-31">1838年12月31日</TIMEX2>），林则徐受命为钦差大臣，<TIMEX2 VAL="1839-03-10">次年正月二十五日</TIMEX2>到达广州。<TIMEX2 VAL="1839-03-18">二月初四</TIMEX2>（<TIMEX2 VAL="1839-03-18">3月18日</TIMEX2>），他传讯十三行商人，限外商<TIMEX2 VAL="P3D">三日</TIMEX2>内交出存货，此后共收缴19187箱又2119袋。<TIMEX2 VAL="1839-06-03">四月二十二日</TIMEX2>，销烟在海滩上开始：先把烟土切碎，投入盐水池浸泡<TIMEX2 VAL="PT12H">半日</TIMEX2>，再加生石灰，待退潮时放入大海。至<TIMEX2 VAL="1839-06-25">五月十五日</TIMEX2>（<TIMEX2 VAL="1839-06-25">6月25日</TIMEX2>）全部销完。
后续
<TIMEX2 VAL="1840-06">1840年6月</TIMEX2>，英国舰队驶抵广东海面，<TIMEX2 VAL="1840-07">7月</TIMEX2>攻陷定海，林则徐于<TIMEX2 VAL="1840">当年</TIMEX2>被革职。<TIMEX2 VAL="1929">1929年</TIMEX2>，国民政府把<TIMEX2 VAL="XXXX-06-03">每年6月3日</TIMEX2>定为禁烟纪念日。销烟池旧址现属鸦片战争博物馆。</TEXT></DOC>
</DOCS>
