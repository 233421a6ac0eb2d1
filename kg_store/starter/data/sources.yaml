# The sources that `核对` and `来源` may name.
ahnw: 安徽农网农作物病虫害数据库
cropdp: CropDP-KG 作物病虫害知识图谱
cgris: 中国作物种质信息网
notices: 农业农村部禁限用农药公告（据转载本）
moa: FRAC、IRAC、HRAC 作用机理分类（非官方汇编）
ecocrop: 联合国粮农组织 EcoCrop
fishery_tables: 渔业标准目录和限值表（据 ProjectFisheries 等公开转载）
fish_diseases: 水产病害表（据 aquaculture-rag-system）
