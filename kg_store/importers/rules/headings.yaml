# Our column, and the other headings and relation names that mean it. Case, spaces, underscores and
# anything in brackets don't count. `要点/分布` is the field 要点 under the heading 分布.
名称: >-
  名字 中文名 中文名称 病害名称 虫害名称 病虫名称 病虫害名称 病名 词条 标题 实体 主语 头实体 产品 产品名称 产品名 商品名 农药名称
  name title cname entity subject head product chineseentityname
类别: 分类 实体类型 type category
作物: 寄主 寄主作物 危害作物 为害作物 危害 为害 适用作物 登记作物 作物名称 作物/场所 crop crops host hosts
别名: 俗名 俗称 又名 又称 异名 alias aliases synonyms
学名: 拉丁名 拉丁学名 latin scientificname
英文名: 英文名称 nameen english englishentity
属于: 上级 上位 isa
简介: 概述 介绍 摘要 简述 intro summary abstract detail description
症状: 为害症状 危害症状 发病症状 症状表现 为害特点 危害特点 为害状 存在症状 symptom symptoms damagesym
俗话: 农民说法
识别: 识别要点
部位: 危害部位 为害部位 受害部位 发病部位 parts
时期: 发生时期
月份: 发生月份
类型: 病原类型
病因: 病原 病原菌 病原物 发病原因 pathogen cause
条件: 发生规律 发病规律 发生条件 发病条件 适宜发生条件 传播途径和发病条件 factor conditions
传播: 传播途径 侵染 侵染循环 cycle
防治: 防治方法 防治措施 防治技术 防治办法 农业防治 control cmethod treatment
用药: 药剂防治 化学防治 防治药剂 推荐用药 药剂
用途: 作用
用法: 使用方法 施用方法 施药方法 method
用量: 剂量 用药量 制剂用量 制剂用药量 每亩用量 亩用量 稀释倍数 dose dosage
注意: 注意事项
要点: 备注 note notes
要点/形态: 形态 形态特征 morphology
要点/习性: 习性 生活习性 habits
要点/分布: 分布 主要发生地
要点/适宜温度: 温度为
来源: 资料来源 参考文献 source

# One text with headings inside it, such as "症状：… 防治方法：…".
正文: 全文 text content
# Encyclopedia entries.
标签: 开放分类 tags opentypelist
# Triples.
关系: 谓语 属性 relation predicate chineserelation
宾语: 尾实体 属性值 值 object tail value chineseregion chinesecondition chinesecropname chinesepart chinesesym tem
# Product labels.
成分: 有效成分 有效成分及含量 ingredient ingredients activeingredient
含量: 总含量 有效成分含量 总有效成分含量
剂型: 含量及剂型 剂型及含量 含量剂型 formulation
对象: 防治对象 靶标 target
安全间隔期: 间隔期 采收间隔期 phi interval preharvestinterval
每季最多: 每季最多使用次数 最多使用次数
登记证号: 登记号 农药登记证号
