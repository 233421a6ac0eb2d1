# A type that a corpus does not label is masked in its sentences. Where a type has a cue here, only sentences that
# match it are masked; the others are taken to hold no such name, which teaches the model where not to find one.
weed: 草|稗|苋|藜|蓼|蒿|马唐|看麦娘|野燕麦|节节麦|千金子|猪殃殃|芦苇
soil_indicator: 有机质|有机碳|ph|酸碱度|全[氮磷钾]|[效解态][氮磷钾]|[黏粘砂粉]粒|容重
water_indicator: 溶解?氧|氨氮|硝酸盐|盐度|水温|ph
value: 有机质|有机碳|ph|酸碱度|全[氮磷钾]|[效解态][氮磷钾]|溶解?氧|氨氮|盐度|水温
aquatic_product: 鱼|虾|蟹|鳖|鳝|鳅|贝|鲤|鲫|鲢|鲨|鳐|海带|昆布|紫菜|蛙
standard: (gb|ny|sc|db|hj)[/ \dt]
