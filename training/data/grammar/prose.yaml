# Model-written patterns of leaflets, soil reports and standards.
prose: "{leaflet}。 {leaflet}，{leaflet}。 {leaflet} {soil_report}。 {soil_report}。 {fish_text}。 {fish_text}。"
leaflet: >-
  {heading}：{problem}主要危害{part}和{part} {heading}：{disease}多在{period}发生 {problem}是{crop}生产上的一大难题
  {disease}由{pathogen}侵染所致，也能危害{crop}、{crop} 发病初期可选{pesticide}或{pesticide}喷雾，隔{digit}天再喷一遍
  见到{pest}就用{pesticide}{digit}00倍液喷洒 近来{place}不少{crop}种植户反映{problem}抬头 {place}今年扩种{crop}{digit}{figure}万亩
  {period}每亩追{fertilizer}{digit}{figure}公斤，配{fertilizer}{digit}公斤 整地时施足{fertilizer}，再加些{fertilizer}
  田间杂草以{weed}、{weed}和{weed}为主 {pesticide}对{weed}效果好，对{weed}较差 这段时间要盯紧{disease}、{disease}及{pest}
  可与{crop}、{crop}等轮作{digit}年以上 建议选用{cultivar}、{cultivar}等品种 {crop}受害后{sign}，重的{plant_sign}
  {crop}喜欢温暖，白天保持2{figure}℃左右 {pest}常躲在{part}上取食 {pesticide}不得用于{crop} 雨后及时排水，清理病残体
  {crop}进入{period}后需水量加大 常用药有{pesticide}、{pesticide}、{pesticide}等，注意轮换 {weed}是{crop}地的恶性杂草
heading: 症状 危害 提示 识别要点 发生特点 一、病害
is: 为 含量为 含量 是 ： 平均为 达 约 平均含量为
reading: "{soil_indicator}{is?}{gap?}{value} {soil_indicator}{is?}{value} {gap}{soil_indicator}{gap}{value}{gap}"
readings: "{reading}，{reading} {reading}、{reading}、{reading} {reading}，{reading}，{reading}，{reading}"
soil_report: >-
  试验地设在{place}，耕层土壤{readings} {place}{place}的样点{readings} 供试土壤为{soil_kind}，{readings}
  20{decade}{figure}年在{place}采集0~20cm土样{digit}{figure}个，{reading} {soil_indicator}、{soil_indicator}和{soil_indicator}分别为{value}、{value}和{value}
  {place}耕地{soil_indicator}偏低，{soil_indicator}处于中等水平 基本理化性状：{readings} 前茬是{crop}，播前测得{readings}
  研究区位于{place}{place}，海拔{digit}{figure}0m，年均气温1{figure}.{figure}℃，年降水量{digit}{figure}0mm 与上次普查相比，{place}的{soil_indicator}升到了{value}
soil_kind: 潮土 红壤 黑土 水稻土 褐土 砂姜黑土 黄绵土 棕壤 砂壤土 紫色土
limit: 不低于 不得超过 应小于 保持在 ≤ ≥ 为 控制在 大于
water_reading: "{water_indicator}{limit?}{gap?}{value} {water_indicator}{limit?}{value} {water_indicator}{limit}{value} {water_acidity}{limit?}{value}"
fish_text: >-
  养殖用水应符合{gap?}{standard}{gap?}的规定 本文件适用于{aquatic_product}的池塘养殖 {standard}规定了{aquatic_product}的苗种质量要求
  养{aquatic_product}期间{water_reading}，{water_reading} 按{standard}和{standard}执行，{water_reading} 每天测定{water_indicator}、{water_indicator}和{water_indicator}
  试验用{aquatic_product}购自{place}一家养殖场，体重{digit}{figure}.{figure}g 主养{aquatic_product}，搭配少量{aquatic_product}和{aquatic_product}
  {aquatic_product}是{place}重要的养殖对象 饲料中添加{digit}%的豆粕对{aquatic_product}生长没有影响 {aquatic_product}的{fish_ill}在高温季节多见
  暂养{digit}天，{water_reading}，{water_reading}，{water_reading} 在{aquatic_product}、{aquatic_product}等种类上也有类似结果
