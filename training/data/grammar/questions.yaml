# Model-written patterns of what growers type.
sentence: "{chat} {chat} {chat} {chat} {chat} {prose} {prose}"
chat: "{opening?}{question}{closing?} {question}{closing?} {question} {question}，{follow_up}{closing?}"
opening: 请问 请问， 老师， 你好， 专家您好， 想问下 麻烦问一下， 我家的 我家 咨询一下 今年 最近 师傅， 我种的 大棚 急！ 俺家 帮忙看看， 这两天 地里的 {gap} 😀 🙏{gap} 【求助】 @老师{gap} …… 1、
closing: ？ ？ ？ 。 啊 呢 呀 ？谢谢 ，急 ！ 啊？ ？？ {gap} 😭 {gap}🙏 ~ ……
question: >-
  {about_problem} {about_problem} {about_problem} {about_signs} {about_signs} {about_growing} {about_growing}
  {about_pesticide} {about_pesticide} {about_feeding} {about_weeds} {about_soil} {about_water} {small_talk} {follow_up}
problem: "{disease} {disease} {pest}"
how: 怎么 怎么 咋 如何 怎样 该怎么 要咋
cure: >-
  {how}治 {how}防治 {how}办 {how}预防 用什么药 打什么药 打啥药好 用啥药 有特效药吗 能治好吗 咋整 的防治方法 什么药效果好 不打药能治吗
  {how}处理 用什么农药最管用
problem_ask: >-
  {cure} {cure} {cure} 有什么症状 的症状 长什么样 是什么原因引起的 是怎么传播的 会传染吗 什么时候发生 在什么条件下容易发生 是什么
  危害哪些作物 几月份最重 怎么识别 在哪里越冬 严重吗 什么时候打药最好
about_problem: >-
  {problem}{problem_ask} {problem}{problem_ask} {problem}{problem_ask} {problem} {how}防治{problem}
  {crop}得了{disease}{cure} {crop}上的{problem}{problem_ask} {crop}长了{pest}{cure} {crop}有{pest}{cure} {crop}生{pest}了
  {crop}的{problem}{problem_ask} {disease}和{disease}{how}区分 {pest}跟{pest}有啥区别 治{problem}用什么药
  {crop}{period}{how}防{problem} {crop}地里{pest}太多了 是不是{problem} 这是{disease}还是{disease} {problem}会不会传给{crop}
  {pest}把{crop}{part}都吃光了 {crop}有哪些病虫害 {crop}容易得什么病 {crop}常见的虫子有哪些 {disease}是{pathogen}引起的吗
  {pathogen}怕什么药 {crop}闹{problem}，打了两遍药不见好 {cultivar}抗不抗{disease} 去年{problem}很重，今年还能种{crop}吗
  {place}这边{crop}发现{problem}了 棚里{pest}、{pest}都有，能一起打吗 {crop}被{pest}咬了 什么是{problem}
  {crop}{gap}{problem}{gap}{cure?} “{problem}”{problem_ask}
sign: >-
  {leaf}{leaf_sign} {leaf}{leaf_sign} {leaf}{leaf_sign} {fruit}{fruit_sign} {stalk}{stalk_sign} {root}{root_sign} {plant_sign}
leaf_sign: >-
  发黄 卷了 往上卷 干枯 上有白粉 上有褐色斑点 上长黑点 背面有灰毛 发紫 皱巴巴的 上全是小洞 蔫了 上有弯弯曲曲的白道 发白 掉得厉害
  边上焦了 上有黄斑 上黏糊糊的 上有小虫子 一块黄一块绿 像开水烫过 上有铁锈一样的粉 变小变厚 上有蜘蛛网
fruit_sign: 烂了 开裂 上有黑斑 长不大 不转色 里面有虫 长毛了 畸形 底部发黑 老是掉 上有凹坑 发软流水
stalk_sign: 发黑 流胶 烂了 里面空了 上有虫眼 变褐 裂口 长白毛 一掰就断
root_sign: 烂了 发黑 上长疙瘩 被咬断了 发褐 不往下扎 有臭味
plant_sign: >-
  死棵 打蔫 不长个 只开花不结果 落花落果 徒长 倒伏了 中午蔫晚上好 成片枯死 出苗不齐 化瓜 黄叶 死苗 烂根 卷叶 裂果 冻了 被水淹了 缺钙
  缺镁 出药害了 空秆 烧苗了 不包心
sign_ask: 是什么病 是怎么回事 {how}办 咋回事 是缺啥 是什么原因 打什么药 是不是{disease} 是{pest}害的吗 还有救吗 啥毛病
about_signs: >-
  {crop}{sign}{sign_ask} {crop}{sign}，{sign_ask} {crop}的{sign}，{sign}，{sign_ask} {crop}{sign} {sign}{sign_ask}
  {crop}{period}{sign}，{sign_ask} {weather}以后{crop}{sign} {crop}打完{pesticide}后{sign} 种了{count}亩{crop}，{sign}
weather: 下雨 连阴天 降温 高温 浇水 移栽 下冰雹 打霜 刮大风
count: 两 三 五 十 几 二十 3 8 15 40 120
task: 浇水 施肥 育苗 修剪 整枝 管理 种 储存 授粉 催芽 追肥 除草 嫁接 疏果 防冻 控旺 留种 套袋
about_growing: >-
  {crop}{how}{task} {crop}什么时候{task} {crop}{period}{how}{task} {place}{crop}几月份种 {place}能种{crop}吗 {crop}一亩用多少种子
  {crop}株行距多少合适 {crop}后茬种什么好 种完{crop}能种{crop}吗 {crop}和{crop}能套种吗 {crop}能耐多少度低温 {crop}啥时候收
  我在{place}，现在种{crop}晚不晚 {crop}什么品种好 {cultivar}这个品种怎么样 {cultivar}适合在{place}种吗 {crop}高产栽培技术 {crop}
  {how}种{crop} 这个月{crop}该干啥 {crop}重茬{how}办 {count}月份能栽{crop}不 {cultivar}和{cultivar}哪个产量高 {crop}地要不要盖膜
  {crop}多少钱一斤 露地{crop}要注意什么
about_pesticide: >-
  {pesticide}治什么 {pesticide}能治{problem}吗 {pesticide}{how}用 {pesticide}能和{pesticide}混用吗 {crop}能打{pesticide}吗
  {pesticide}能用在{crop}上吗 {pesticide}是不是禁用了 {pesticide}一桶水兑多少 打了{pesticide}几天能摘 {pesticide}对蜜蜂有毒吗
  {pesticide} 用{pesticide}打{pest}不管用了，换什么 {pesticide}和{pesticide}哪个好 {pesticide}打多了{how}办 误喝了{pesticide}
  {pesticide}加{fertilizer}一起喷行不行 {crop}{period}可以用{pesticide}吗 哪里能买到{pesticide} {pesticide}{digit}00倍液浓不浓
  {pesticide}的安全间隔期是多久 家里还剩半瓶{pesticide}能不能用 {pesticide}拌种好不好 喷完{pesticide}头晕恶心 {pesticide}对{aquatic_product}有害吗
about_feeding: >-
  {crop}用什么肥好 {crop}一亩施多少{fertilizer} {fertilizer}{how}用 {fertilizer}和{fertilizer}能一起用吗 {fertilizer}有什么作用
  {crop}{period}能追{fertilizer}吗 {fertilizer}上多了烧根{how}办 {fertilizer}做底肥行吗 {crop}能不能用{fertilizer} {fertilizer}含氮多少
  一亩地撒{count}斤{fertilizer}够不够 {fertilizer}{how}腐熟 没有{fertilizer}用{fertilizer}代替可以吗
about_weeds: >-
  {weed}用什么除草剂 {crop}地里的{weed}{how}除 {weed}{cure} {pesticide}能打死{weed}吗 地里长满了{weed}和{weed} {weed}长什么样
  {crop}地除草用什么药 {weed}打不死是不是有抗性了 {crop}苗后打{weed}用啥 果园里{weed}太多 {how}根除{weed}
about_soil: >-
  {place}的土壤{soil_indicator}是多少 {place}土壤肥力怎么样 {soil_indicator}{value}算高吗 土壤{soil_indicator}低{how}办
  测土结果{readings}，种{crop}{how}施肥 {readings}，这地咋样 {soil_indicator}是什么意思 {place}和{place}哪里{soil_indicator}高
  {crop}适合的{soil_indicator}是多少 {how}提高土壤{soil_indicator} 地板结了{how}改良 盐碱地能种{crop}吗 {place}哪个乡镇{soil_indicator}最低
  我的地{soil_indicator}只有{value}，想亩产{digit}00公斤{crop}
about_water: >-
  {aquatic_product}{how}养 {aquatic_product}得了{fish_ill}{cure} 鱼塘{water_indicator}高了{how}办 {water_indicator}{value}超标吗
  养{aquatic_product}{water_indicator}多少合适 {standard}是什么标准 {standard}里{water_indicator}的限值是多少 {aquatic_product}有哪些标准
  {aquatic_product}浮头是怎么回事 {aquatic_product}不吃食，身上发红 {aquatic_product}和{aquatic_product}能混养吗 {aquatic_product}一亩放多少尾
  塘里{water_indicator}{value}，{water_indicator}{value}，{aquatic_product}受得了吗 渔业水质标准对{water_indicator}有什么要求
  池水{water_acidity}{value}正常吗 稻田养{aquatic_product}能用{pesticide}吗
follow_up: >-
  那{cure} {cure} 那{crop}呢 还有别的办法吗 多久打一次 下雨天能打吗 用量是多少 {pesticide}行不行 是{crop} 在{place} {sign} 会不会减产
  有没有便宜点的 {period}呢 第二个 要注意什么
small_talk: >-
  你好 谢谢你 今天天气怎么样 你是谁 明天会下雨吗 母猪不吃食{how}办 {count}只鸡拉稀用什么药 农机补贴{how}申请 帮我写一首诗 手机充不进电
  孩子发烧38.5度{how}办 大棚{how}保温 喷雾器堵了 一亩是666平方米吗 秸秆还田好不好 滴灌{how}装 牛羊能吃青贮吗 打药要注意什么 什么叫轮作
  我的电话是13{figure}{figure}{figure}{figure}{figure}{figure}{figure}{figure}{figure} 股票会涨吗 hello 农药瓶子{how}处理
