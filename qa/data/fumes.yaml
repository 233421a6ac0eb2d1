# Things that are in no graph of pesticides but do get mixed on farms: one kind, the other, and what comes of it.
- [84 八四 漂白粉 漂白水 次氯酸 强氯精 含氯消毒 三氯异氰 二氯异氰, 洁厕 盐酸 草酸 硫酸 醋 酸性, 会放出有毒的氯气]
- [84 八四 漂白粉 漂白水 次氯酸 强氯精 含氯消毒, 氨水 碳铵 碳酸氢铵, 会放出有毒的氯胺]
- [高锰酸钾, 甲醛 福尔马林 甘油 硫磺 酒精, 会剧烈反应，冒出毒烟甚至起火]
- [硝酸铵 硝铵 硝酸钾, 柴油 汽油 硫磺 锯末, 会燃烧爆炸]
- [敌百虫, 碱面 火碱 烧碱 小苏打 纯碱, 会变成毒性大得多的敌敌畏]
