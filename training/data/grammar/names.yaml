# Model-written names, and patterns that coin new ones, so that a model learns the shape of a name as well as a list.
# These are for tagging only: a coined name need not exist, and a listed pesticide need not be legal.
types: >-
  crop cultivar disease pest weed pathogen pesticide fertilizer part period
  place soil_indicator value aquatic_product water_indicator standard
# Rules that yield a narrower choice of a type's names.
subtypes: leaf=part fruit=part stalk=part root=part fish_ill=disease water_acidity=water_indicator

crop: "{main_crop} {main_crop} {main_crop} {other_crop} {other_crop} {other_crop} {coined_crop}"
coined_crop: "{plant_mark}{plant_mark?}{crop_head} {plant_mark}{plant_mark}{crop_head} {plant_mark}{other_crop}"
plant_mark: >-
  金 银 红 白 黄 黑 紫 青 绿 大 小 野 山 水 海 香 甜 苦 酸 毛 刺 长 圆 细 牛 马 羊 鸡 龙 凤 虎 鹅 猪 狗 鼠 玉 铁 石 天 地 星 月 叶 花 角 珠 心 尾 头 皮
  三 五 七 九 南 洋 川 油 沙 蜜
crop_head: 瓜 果 菜 豆 麦 薯 椒 菇 莓 桃 梨 枣 橘 橙 柚 茶 参 笋 芋 莲 葱 蕉 梅 兰 稻 麻
main_crop: >-
  番茄 水稻 黄瓜 小麦 辣椒 玉米 茄子 大豆 西瓜 花生 草莓 棉花 葡萄 油菜 苹果 马铃薯 柑橘 白菜 西红柿 土豆 桃树 红薯
  梨树 大蒜 茶树 韭菜 苞米 芹菜 麦子 甘蓝 稻子 豇豆 洋芋 萝卜 地瓜 甜瓜 大葱 生姜 樱桃 芸豆 苞谷 香蕉 甘蔗 豆角 苹果树
other_crop: >-
  胡萝卜 枣树 莴笋 核桃 菠菜 猕猴桃 南瓜 荔枝 冬瓜 芒果 丝瓜 龙眼 苦瓜 石榴 西葫芦 枇杷 洋葱 杨梅 菜花 蓝莓 西兰花 柿子 生菜
  板栗 香菜 山楂 茼蒿 李子 空心菜 杏树 山药 火龙果 芋头 百香果 莲藕 菠萝 茭白 柚子 芦笋 脐橙 秋葵 砂糖橘 豌豆 沃柑 蚕豆 柠檬
  绿豆 无花果 红小豆 花椒 高粱 枸杞 谷子 烟草 荞麦 芝麻 燕麦 向日葵 青稞 甜菜 大麦 木薯 香菇 桑树 平菇 油茶 木耳 人参 金针菇 三七
  羊肚菌 黄芪 双孢菇 当归 苜蓿 丹参 月季 金银花 菊花 百合 牡丹 上海青 小白菜 大白菜 娃娃菜 油麦菜 包菜 卷心菜 莲花白 甜椒 青椒
  朝天椒 海椒 圣女果 樱桃萝卜 樱桃番茄 四季豆 毛豆 黄豆 荷兰豆 扁豆 番薯 甘薯 红苕 山芋 哈密瓜 香瓜 橘子 橙子 柑桔 蜜柚 冬枣 油桃
  大樱桃 桃 梨 枣 葱 蒜 姜 茶叶 烟叶 芥蓝 菜心 苋菜 蒜苗 小葱 香椿 魔芋 荸荠 早稻 晚稻 冬小麦 夏玉米 春玉米 甜玉米 糯玉米 橘树
  樱桃树 核桃树 柿树 花椒树 葡萄树 青瓜 花椰菜 莴苣 芥菜 榨菜 油葵 胡麻 咖啡 槟榔 木瓜 杏 瓠瓜 佛手瓜 菜豆 黄花菜
cultivar: >-
  {line}{digit}{digit}{digit?} {line}{digit}号 {line}{digit}{digit} {named_cultivar}
line: 郑麦 济麦 登海 京科 中黄 南粳 龙粳 鲁花 豫花 津优 中蔬 陇薯 烟薯 华油杂 晶两优 宜香优 新陆早 扬麦 金棚 吉单 黑农 中椒
named_cultivar: 红富士 巨峰 夏黑 阳光玫瑰 红颜 章姬 嘎啦 黄华占 稻花香 美早 徐香 翠冠 京欣 妃子笑 费乌瑞它 普罗旺斯

disease: >-
  {disease_kind} {disease_kind} {disease_kind} {crop}{disease_kind} {main_crop}{disease_kind} {crop}{coined_disease}
  {coined_disease} {short_disease}
disease_kind: >-
  霜霉病 白粉病 灰霉病 炭疽病 早疫病 晚疫病 疫病 枯萎病 黄萎病 青枯病 病毒病 根腐病 软腐病 立枯病 猝倒病 锈病 叶斑病 褐斑病 黑斑病
  菌核病 蔓枯病 叶霉病 溃疡病 疮痂病 黑星病 轮纹病 腐烂病 流胶病 根肿病 脐腐病 日灼病 根结线虫病 细菌性角斑病 花叶病 白绢病 茎基腐病
  纹枯病 赤霉病 黑粉病 煤污病 靶斑病 黄化曲叶病毒病 穿孔病 缩叶病 绵疫病 黑胫病 紫斑病 黑痘病 白腐病 苦痘病 黄龙病 干烧心病
short_disease: 霜霉 白粉 灰霉 炭疽 早疫 晚疫 稻瘟 纹枯 赤霉 条锈 根腐 青枯 软腐 叶霉 稻瘟病 稻曲病 姜瘟 穗颈瘟 稻温病 枣疯病 干烧心 {fish_disease}
fish_disease: 烂鳃病 肠炎病 赤皮病 水霉病 出血病 小瓜虫病 白斑综合征 车轮虫病 竖鳞病 打印病 细菌性败血症 腐皮病 黑鳃病
coined_disease: "{agent?}{disease_where}{disease_how}病 {disease_where}{disease_how}病"
agent: 细菌性 病毒性 生理性 真菌性
disease_where: 黑 白 灰 褐 红 黄 紫 赤 叶 茎 根 果 枝 芽 花 穗 心 条 环 圆 干 湿 芽 顶
disease_how: 斑 腐 枯 霉 锈 疫 萎 点 纹 缩 化 裂
pest: "{pest_kind} {pest_kind} {pest_kind} {pest_kind} {main_crop}{pest_kind} {crop}{pest_head} {pest_mark}{pest_mark?}{pest_head}"
pest_kind: >-
  蚜虫 红蜘蛛 白粉虱 蓟马 菜青虫 小菜蛾 地老虎 蛴螬 蝼蛄 金针虫 棉铃虫 烟青虫 斑潜蝇 潜叶蛾 介壳虫 食心虫 钻心虫 卷叶虫 跳甲
  黄曲条跳甲 茶黄螨 根结线虫 蜗牛 蛞蝓 腻虫 蜜虫 小白蛾 青虫 地蛆 韭蛆 粘虫 草地贪夜蛾 稻飞虱 二化螟 玉米螟 稻纵卷叶螟 豆荚螟 瓜绢螟
  木虱 天牛 金龟子 绿盲蝽 叶蝉 实蝇 果蝇 黄守瓜 甜菜夜蛾 斜纹夜蛾 烟粉虱 蝗虫 椿象 锈壁虱 吊丝虫 土蚕 鼻涕虫 福寿螺 线虫
pest_mark: 黑 绿 黄 褐 红 小 大 斑 长 短 条 角 星 圆 茶 桑 枣 桃 梨 豆 瓜 菜 纹 毛
pest_head: 夜蛾 叶甲 叶螨 蚜 螟 象甲 粉蚧 蜡蚧 叶蝉 盲蝽 瘿蚊 实蝇 毒蛾 尺蠖 卷叶蛾 天牛 蓟马 飞虱 叶蜂 刺蛾 粉虱 金龟 潜叶蝇
weed: "{known_weed} {known_weed} {plant_mark}{plant_mark}{weed_head} {plant_mark}{known_weed}"
weed_head: 草 草 草 蒿 蓼 苋 藜 莎草 稗 茅 藤 菊
known_weed: >-
  稗草 马唐 牛筋草 狗尾草 千金子 看麦娘 野燕麦 节节麦 雀麦 香附子 马齿苋 反枝苋 灰灰菜 播娘蒿 猪殃殃 婆婆纳 繁缕 苘麻 龙葵 鸭跖草
  刺儿菜 田旋花 打碗花 空心莲子草 水花生 鸭舌草 野慈姑 异型莎草 三棱草 眼子菜 白茅 芦苇 葎草 拉拉秧 小飞蓬 菟丝子 早熟禾 茅草 稗子
  多花黑麦草 铁苋菜 苍耳 泽漆 藜 问荆 双穗雀稗 狗牙根 鬼针草 菵草 酸模叶蓼 杂草稻 野荠菜
pathogen: "{disease_kind}菌 {germ} {germ} {main_crop}{virus}"
germ: 镰刀菌 疫霉菌 灰葡萄孢 链格孢 腐霉菌 丝核菌 假单胞菌 黄单胞菌 核盘菌 尖孢镰刀菌 致病疫霉 轮枝菌 欧文氏菌 嗜水气单胞菌 副溶血弧菌 青枯雷尔氏菌
virus: 花叶病毒 斑驳病毒 褪绿病毒 曲叶病毒 斑萎病毒 矮缩病毒

pesticide: >-
  {ingredient} {ingredient} {ingredient} {ingredient} {ingredient} {coined_ingredient} {strength}%{ingredient}{form}
  {ingredient}{form} {strength}%{coined_ingredient}{form?}
ingredient: >-
  多菌灵 吡虫啉 草甘膦 百菌清 啶虫脒 草铵膦 代森锰锌 阿维菌素 乙草胺 甲基硫菌灵 甲维盐 莠去津 苯醚甲环唑 噻虫嗪 烟嘧磺隆 戊唑醇
  氯虫苯甲酰胺 二甲戊灵 嘧菌酯 高效氯氟氰菊酯 精喹禾灵 吡唑醚菌酯 螺虫乙酯 苯磺隆 烯酰吗啉 哒螨灵 氰氟草酯 腐霉利 辛硫磷 五氟磺草胺
  三唑酮 敌敌畏 百草枯 咪鲜胺 毒死蜱 敌草快 春雷霉素 敌百虫 硝磺草酮 井冈霉素 克百威 灭草松 波尔多液 呋喃丹 多效唑 石硫合剂 甲胺磷
  矮壮素 三环唑 氧乐果 赤霉素 噁霉灵 乙酰甲胺磷 乙烯利 霜霉威 苦参碱 芸苔素内酯 氢氧化铜 苏云金杆菌 缩节胺 甲霜灵 联苯菊酯 萘乙酸
  异菌脲 虫螨腈 丁草胺 噻唑膦 茚虫威 二甲四氯 农用链霉素 乙基多杀菌素 氯吡脲 咯菌腈 吡蚜酮 敌杀死 功夫 康宽 甲托 杀毒矾 阿米西达 农达
  福美双 四聚乙醛 六六六 滴滴涕 甲拌磷 涕灭威 氟虫腈 乐果 水胺硫磷 灭多威 磷化铝 枯草芽孢杆菌 中生菌素 孔雀石绿 恩诺沙星 聚维酮碘
coined_ingredient: "{syllable}{syllable}{syllable?}{stem}"
syllable: 氟 氯 噻 吡 唑 嘧 啶 苯 甲 乙 丙 丁 烯 腈 醚 噁 溴 环 双 螺
stem: 菌胺 菌酯 虫胺 酰胺 菊酯 磺隆 草酮 草醚 螨酯 菌唑 虫脲 霉素 硫磷 草灵 虫威
strength: 1.8 2.5 4.5 5 10 15 20 25 30 40 48 50 70 72 75 80
form: 可湿性粉剂 乳油 悬浮剂 水分散粒剂 水剂 颗粒剂 微乳剂 水乳剂 烟剂
fertilizer: "{known_fertilizer} {known_fertilizer} {known_fertilizer} {acid}酸{element}{element?} {element}{element}{element?}肥 {manure}"
acid: 硫 硝 磷 碳 硅 硼 腐殖 氨基
element: 钾 钙 镁 锌 铵 铁 锰 硼 磷
manure: 鸭粪 兔粪 马粪 人粪尿 厩肥 堆肥 豆饼 菜籽饼 骨粉 控释肥 掺混肥 微生物菌剂 冲施肥 复混肥 微量元素肥
known_fertilizer: >-
  尿素 复合肥 磷酸二氢钾 二铵 磷酸二铵 一铵 碳铵 碳酸氢铵 硫酸钾 氯化钾 过磷酸钙 钙镁磷肥 硫酸铵 氯化铵 硝酸钙 硝酸钾 硝酸铵钙 硼砂
  硼肥 锌肥 钙肥 镁肥 钾肥 氮肥 磷肥 硫酸锌 硫酸镁 硫酸亚铁 钼酸铵 有机肥 农家肥 鸡粪 羊粪 猪粪 牛粪 草木灰 沼液 饼肥 菌肥 生物菌肥
  水溶肥 高钾水溶肥 叶面肥 缓释肥 三元复合肥 腐植酸 氨基酸叶面肥 海藻肥 生石灰 化肥 尿素 复合肥 有机肥
part: "{leaf} {leaf} {fruit} {stalk} {root} 花蕾 花瓣 穗 种子 嫩梢 生长点 叶柄 叶鞘 籽粒 块茎"
leaf: 叶子 叶子 叶片 叶片 叶 老叶 新叶 心叶 嫩叶 叶尖 叶缘 叶背 叶脉
fruit: 果实 果子 幼果 果面 果皮 果柄 豆荚 瓜条
stalk: 茎 茎秆 茎基部 枝条 树干 枝干 主蔓 秆子 树皮
root: 根 根部 根系 须根
period: >-
  苗期 花期 开花期 结果期 坐果期 膨果期 幼果期 转色期 成熟期 采收期 分蘖期 拔节期 孕穗期 抽穗期 灌浆期 返青期 扬花期 大喇叭口期
  萌芽期 休眠期 莲座期 结球期 现蕾期 结荚期 幼苗期 盛花期 膨大期 伸蔓期 越冬期 三叶期

place: "{province} {province} {city} {county} {county} {town} {region} {province}省 {city}市 {coined_place}{division}"
province: 山东 河南 河北 安徽 江苏 浙江 湖北 湖南 四川 云南 贵州 广东 福建 江西 陕西 山西 甘肃 辽宁 吉林 黑龙江 海南 青海
region: 东北 华北 华南 西北 西南 黄淮 长江流域 新疆 广西 内蒙古 宁夏 西藏 北京 上海 重庆 天津 苏北 皖南 鲁西南 豫东 关中 三江平原 黄土高原
city: 合肥 潍坊 周口 保定 徐州 襄阳 常德 绵阳 曲靖 遵义 湛江 漳州 赣州 渭南 运城 张掖 铁岭 四平 绥化 桂林 赤峰 阜阳 南阳 临沂 盐城 哈尔滨 石家庄
county: 寿光 肥东县 滑县 怀远县 沛县 洛川 定远县 曹县 监利 五常 元谋县 蒙城 固始县 莘县 桃源县 砀山 武鸣区 兴化市 明光市 凤阳
town: "{coined_place}镇 {coined_place}乡 {coined_place}村"
coined_place: "{place_start}{place_end}"
place_start: 长 永 安 新 东 西 南 临 宁 太 金 石 青 大 清 凤 龙 双 高 平 武 柳 张 马 兴 怀 桐
place_end: 丰 宁 阳 山 河 川 城 江 泉 桥 湖 陵 溪 平 安 州 源 集 店 岗 塘 化
division: 县 县 市 区

soil_indicator: "{acidity} {bulk_nutrient} {bulk_nutrient} {quick_nutrient} {quick_nutrient} {texture} 容重 阳离子交换量 电导率 含盐量"
acidity: pH pH pH值 PH值 酸碱度
bulk_nutrient: 有机质 有机质 全氮 全氮 全磷 全钾 有机碳 SOM TN TP TK OM
quick_nutrient: 碱解氮 有效磷 速效钾 速效磷 速效氮 水解氮 有效钾 水解性氮 缓效钾 硝态氮 铵态氮 有效锌 有效硼 Olsen-P AP AK AN
texture: 黏粒 砂粒 粉粒 粘粒
water_indicator: >-
  溶解氧 溶氧 氨氮 亚硝酸盐 亚盐 非离子氨 总氮 总磷 硫化氢 硫化物 化学需氧量 生化需氧量 COD BOD5 DO 透明度 盐度 总碱度 总硬度 水温
  悬浮物 高锰酸盐指数 总大肠菌群 挥发性酚 石油类 氰化物 氟化物 余氯 活性磷酸盐 溶解氧 氨氮 {metal}
water_acidity: "{acidity}"
fish_ill: "{fish_disease}"
metal: 汞 镉 铅 铬 铜 锌 镍 砷
aquatic_product: "{fish} {fish} {fish} {fish_mark}{fish_mark?}{fish_head}"
fish: >-
  草鱼 鲤鱼 鲫鱼 鲢鱼 鳙鱼 青鱼 罗非鱼 加州鲈 鲈鱼 鳜鱼 黄颡鱼 黑鱼 乌鳢 泥鳅 黄鳝 鲶鱼 鳊鱼 团头鲂 斑点叉尾鮰 虹鳟 鲟鱼 鳗鱼
  大黄鱼 石斑鱼 大菱鲆 小龙虾 克氏原螯虾 南美白对虾 凡纳滨对虾 对虾 青虾 罗氏沼虾 河蟹 大闸蟹 中华绒螯蟹 梭子蟹 青蟹 甲鱼 中华鳖 牛蛙
  牡蛎 扇贝 鲍鱼 蛤蜊 缢蛏 海参 刺参 海带 紫菜 花鲢 白鲢 大口黑鲈 鲢 鳙 鲤 鲫 螃蟹 田螺
fish_mark: 花 黄 黑 红 银 斑 长 大 青 尖 圆 条 海 金
fish_head: 鲷 鲈 鲆 鳎 鲌 鲀 鳅 鲳 对虾 沼虾 蛤 贻贝 鲑 鲴 鳗 蚶
standard: ["{issuer}{gap?}{digit}{figure}{figure}{figure}{figure?}{issue_year?}", "GB{gap?}11607{issue_year?}"]
issuer: GB GB GB/T SC/T SC/T SC NY NY/T HJ DB{digit}{digit}/T
issue_year: "{dash}20{decade}{figure} {dash}20{decade}{figure} {dash}198{figure} {dash}89"
decade: 0 1 2
dash: "- - — –"

value: "{number}{gap?}{unit} {number}{gap?}{unit} {number} {number}{to}{number}{gap?}{unit}"
number: "{digit}.{figure} {digit}{figure}.{figure}{figure?} 0.{figure}{digit} {digit}{figure}{figure?} {digit}.{figure}{figure} {digit}"
unit: g/kg mg/kg g/kg mg/kg g·kg-1 mg·kg-1 g·kg-1 mg·kg-1 % ppm 毫克每公斤 克每千克 毫克/千克 mg/L mg/L mg·L-1 毫克每升 毫克/升
to: "~ - 到 ～"
digit: 1 2 3 4 5 6 7 8 9
figure: 0 1 2 3 4 5 6 7 8 9
gap: [" "]
