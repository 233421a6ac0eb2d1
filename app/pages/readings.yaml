# How characters with several readings are read in farming names, where the dictionary's first is wrong.
# A longer word overrides a shorter one. Model-written.
茄: qie
参: shen
长: chang
生长: sheng zhang
徒长: tu zhang
旺长: wang zhang
助长: zhu zhang
重茬: chong cha
调节: tiao jie
调理: tiao li
失调: shi tiao
调环酸: tiao huan suan
蛤: ge
蛤蟆: ha ma
粘: nian
薄荷: bo he
薄膜: bo mo
莳萝: shi luo
枸: gou
荨麻: xun ma
螫: shi
剥: bo
行距: hang ju
宽窄行: kuan zhai hang
西藏: xi zang
尾巴: wei ba
什: shi
