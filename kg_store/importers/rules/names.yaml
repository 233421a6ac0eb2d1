# How imported names are read. Cues are regular expressions with spaces between; the first that fits decides.

# What a 类别 cell may say, besides our own words.
kinds:
  生理障碍: 生理 缺素 药害 肥害 非侵染 灾害 disorder
  杂草: 草害 杂草 weed
  农药: 农药 剂$ pesticide
  肥料: 肥 fertili
  病害: 病 真菌 细菌 线虫 disease
  虫害: 虫 螨 pest insect
  作物: 作物 品种 蔬菜 果树 crop
  农事: 农事 技术 栽培 practice

# What an entry with no 类别 is, by its name, and failing that by its text.
types_by_name:
  生理障碍: 缺[氮磷钾钙镁硫铁锌硼锰钼铜素] 过剩 中毒 障碍 生理 [药肥冻冷热盐涝旱霜风氨]害 日[灼烧]
  病害: 病(?:\(.*\))?$ 线虫$ 病毒$ 菟丝子$ 列当$
  虫害: >-
    [虫蛾螟蚜螨蝇蚊虱蝉蝽蚧甲蝗蝶蜂蚁蛆螺象蠖蠹蛉螬蛄蟀蝓蠊蚕蚓]$ 蓟马$ 天牛$ 蜗牛$ 金龟子?$ 地老虎$ 蜘蛛$ 芫菁$ 守瓜$ 吉丁$ 鼠$
types_by_text:
  虫害: 翅目 成虫 幼虫 若虫 [成若]螨
  生理障碍: 生理性?病 非侵染
  病害: 病[原菌斑]
# An entry that is named as a disease is a disorder if its text says this.
no_pathogen: 生理性?病 非侵染性?病 非[寄传][生染]性病

# A new problem's 类型, by its name and the text on what it is.
classes:
  线虫: ^[^。]*线虫
  病毒: ^[^。]*病毒 [属种为]病毒
  植原体: 植原体 类菌原体
  根肿菌: 根肿菌
  细菌: ^[^。]*细菌 [属种为]细菌
  卵菌: 鞭毛菌亚门 卵菌 疫霉 腐霉 霜霉
  真菌: 真菌
  鳞翅目: 鳞翅目
  刺吸害虫: "[同半]翅目"
  蓟马: 缨翅目
  甲虫: 鞘翅目
  蝇蚊: 双翅目
  螨: 螨[目科]
  软体动物: 腹足纲

parts:
  心叶: 心叶
  叶球: 叶球
  块茎: 块[茎根] 薯块 [鳞球]茎
  穗: 穗 谷粒
  种子: 种子 籽粒
  果: 果 荚 瓜条 棉铃
  苗: 苗(?!期) 子叶
  花: 花(?!叶) 蕾
  叶: 叶
  枝干: 枝 树[干皮] 梢
  茎: 茎 蔓
  根: 根
  全株: "[全整]株"

# Crops as the names of their problems, and lists of hosts, shorten them.
crops: {稻: 水稻, 茶: 茶树, 桑: 桑树, 棉: 棉花, 葱: 大葱, 蒜: 大蒜, 姜: 生姜, 芋: 芋头, 栗: 板栗, 藕: 莲藕, 烟: 烟草, 粟: 谷子,
        十字花科: 十字花科蔬菜, 柑橘类: 柑橘, 白菜类: 大白菜, 高梁: 高粱}
# Names that begin like a crop's and are not about it.
not_crops: 茶树菇 杏鲍菇 茶藨 茶花 茶翅 桑寄生 李氏禾 葡萄柚 姜花 姜黄 桃花心木 棉豆 烟煤 烟霉 稻草 菠萝蜜
# What an encyclopedia puts before a name.
filing: ^药用植物(?=.{3})

# Words of asking, which no name may be. Words that the graph's own prose uses count as everyday too.
everyday: >-
  怎么 咋 什么 啥 如何 请问 为何 多少 哪 你好 谢谢 老师 专家 问题 办法 情况 时候 现在 今[天年] 我 你 可以 没有 知道 天气 价格 东西
hosts_follow: "[为危]害 寄主 侵[染害]"
