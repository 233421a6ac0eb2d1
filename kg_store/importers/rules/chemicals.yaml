# Which imported sentences are chemical advice, and so wait for staff. Cues are regular expressions with
# spaces between, matched against lower-case, half-width text. Holding too much costs only a review.

# Taken out before the cues are tried.
harmless: >-
  天敌 [干洁洗拔除扫拾捡]净 [捕诱扑击刺钩刮挑]杀 杀[死灭伤] 杀虫灯 [病无带脱传]毒 毒[源蛾病毛] [温热][水汤]浸[种泡] 水浸 喷灌 喷水
  [浇漫串排冬春滴沟]灌 灌[水溉排浆深木] 磷[、,和]?钾 氮[、,和]?磷 磷肥 药用 花药 山药 中药 药材 灵活 [利作通专耐食适]用 措施 设施 实施 威胁

# A pesticide that only the tagger finds counts in advice, and elsewhere beside one of these.
applying: "[用施打撒灌涂浸熏] 防治 处理"
# What the tagger may take for a pesticide, and is none.
equipment: "[灯板蜂膜网袋肥]$"

# In any text. So is any sentence that names a pesticide that we have.
anywhere: >-
  倍液 \d{2}\s*倍 乳[油剂] 可[湿溶]性?[粉液] 悬浮?剂 [粉水粒烟液油片]剂 水分散 晶体 原[粉药] 毒[饵土砂沙谷] 波美 ppm [m毫][g克]/[kl升千]
  喷 [施用打撒涂灌]药 药[剂液物土] 农药 拌种 灌根 熏蒸 杀[虫菌螨鼠] 除草剂 \d%\s*(?:的\s*)?[^\W\d]{1,7}(?:溶?液|粉)

# Also in text that says what to do, where an unknown trade name may stand with nothing to mark it.
in_advice: >-
  [药剂毒液拌浸熏涂灌蘸撒敌杀] 注[入射] [灵威酯脂唑脲胺铵酮醚酚醛氯砷胂汞铜硫磷嗪啉腈肼丹净] [霉菌]素 [a-z]{2}(?<![ckm]m)(?<!ph)(?<!kg)
  \d\s*% \d\s*(?:克|g|毫升|ml) (?<!\d)\d{3,4}(?![\d~-]|\s*(?:k?g|公?斤|千克|[株头只个块米粒穴])) 隔\s*\d.{0,5}[天d] 连[续用防]\s*\d 上述
  [用施打](?![^,。]{0,9}(?:品种|[良留选播]种|种[子薯苗蔗]|[苗肥粪土水灯板膜网袋草手刀剪锄火蜂砧顶杈叶法]|石灰|人工|轮作|栽培|嫁接|木棍|铁丝|竹))

# A heading after which the rest of a numbered item is chemical.
heading: ^[^,。:]{0,4}(?:药|化学)[^,。:]{0,4}[:。]

# Of a chemical sentence, a clause that says one of these and is not itself chemical stays live.
cultural: >-
  [摘清拔剪铲刮割]除 [摘剪拔刮]掉 轮作 [倒换]茬 排[水湿涝] [通放]风 深[翻耕埋] 烧毁 销毁 抗病品种 [增追]施 套袋 防虫网 黄板 捕杀 清园 密植

# A sentence that says this gives no link to the pesticides that it names.
against: 禁 不[宜能要可得应用] [勿忌] 避免 停[止用] 敏感 药害 抗药? 无效 效果[差不] 淘汰

# What may stand just before a pesticide's name. After anything else it may be part of a longer name.
before_name: ^$ [^\u4e00-\u9fff·?.•-] [用或喷施洒撒灌加和与及的选如有以体升克入拌涂雾]

# The heading of a link, by how the sentence applies the pesticide.
methods:
  诱杀: 毒[饵谷] 诱 糖醋
  种子处理: 拌种 浸种 包衣 种子[重量]
  灌根: 灌根 浇灌 灌[淋注穴] 淋
  土壤处理: 土壤 毒土 颗粒剂 [沟穴撒]施 苗床 地面
  涂抹或注干: 涂 注[入射] 蛀孔 虫孔 棉球
  采后处理: 浸果 采后 贮藏
  棚内熏烟: 烟剂 熏
  喷雾: 喷 倍

# The kinds of pesticide that can work on each type of problem, where its 类型 is not known.
works_on:
  disease: [杀菌剂, 杀线虫剂]
  pest: [杀虫剂, 杀螨剂, 杀螺剂]
  weed: [除草剂]
never_linked: [熏蒸剂, 杀鼠剂]
# Crops that are grown to feed an animal. What is highly toxic to it is not linked.
fodder: {桑树: 家蚕}
