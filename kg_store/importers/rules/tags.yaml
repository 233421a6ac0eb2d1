# What an encyclopedia entry is, by its tags. The first rule that fits decides; an entry that fits none is
# left out. A rule fits if all that it states holds:
#   tags   the entry has one of these tags
#   name   one of these regular expressions matches its name
#   text   one of these matches its text
#   crop   `tag`: one of its tags is a crop that we have; `name`: its name ends in one. The entry then belongs
#          to that crop, as a cultivar.
- {tags: 人物 学者 教授 专家 书籍 图书 出版物 茶学文献 公司 企业 机构 网站 学校 旅游 景点, type: null}
- {name: "《 公司 研究[所院] 网$ 之乡$", type: null}
- {tags: 植物病 病害 病虫害 植物病害 植物保护 植物病理学, name: "[病症]$", type: 病害}
- {tags: 虫害 害虫 农业害虫 病虫害, name: "[虫蛾螟蚜螨蝇蚊虱蝉蝽蚧甲蝗蝶]$ 蓟马$ 天牛$ 金龟$ 尺蠖$", type: 虫害}
- {tags: 农药 杀虫剂 杀菌剂 除草剂 杀螨剂 植物生长调节剂, type: 农药}
- {tags: 肥料 化肥 有机肥, type: 肥料}
- {tags: 杂草 农田杂草, type: 杂草}
- {crop: tag, text: 品种 选育 育成 审定 配组 杂交种, name: "[\\d号] 优 葡萄$ 西瓜$ 苹果$ 梨$", type: 作物}
- {crop: name, tags: 农业 农作物 蔬菜 水果 经济作物 种子, text: "选育 育成 审定 地方品种 农家品种 [早中晚]熟", type: 作物}
- {tags: 农学名词 栽培技术 农业技术, type: 知识}
- {tags: 蔬菜 水果 粮食 农作物 经济作物 食用菌, text: "科.{0,8}属 年生.{0,4}[草藤]本 [乔灌]木", type: 作物}
- {tags: 植物 植物药 中药材 中草药 药用植物 花卉 蔬菜 水果 农作物 经济作物 茶叶 茶的种类, type: 知识}
