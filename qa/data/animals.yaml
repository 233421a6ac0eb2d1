# The animals that a pesticide's `高毒` may name, and the words (regular expressions) that show one is at risk in a question.
named:
  蜜蜂: 蜜蜂 放蜂 养蜂 蜂箱 蜂场 蜂群 熊蜂 蜂农 壁蜂 伤蜂 有蜂 对蜂
  虾蟹: 虾 蟹
  鱼: 鱼(?![藤肥蛋鳞腥眼子籽]) 池塘 泥鳅 黄鳝 稻鳅 稻蛙 稻鳖 鲫 鲤
  家蚕: 养蚕 家蚕 桑园 桑树 蚕室 喂蚕 对蚕 蚕房 蚕宝宝

# The crops and groups on which advice always carries a caution for an animal.
near:
  蜜蜂: [农作物]
  虾蟹: [水稻, 水生蔬菜]
