# The public corpora, by their paths inside the folder given with --data.
data:
  corpora:
    agcner:
      train: ner/agcner/train.txt
      dev: ner/agcner/dev.txt
      types: {CRO: crop, CUL: cultivar, DIS: disease, PET: pest, PAOG: pathogen, DRUG: pesticide,
              FER: fertilizer, PART: part, PER: period}
    agrichn:
      train: ner/agrichn/train.txt
      share: 0.4
      # Its pesticides leave out the strength that AgCNER's spans take in, so they stay masked.
      types: {地名: place, 肥料: fertilizer, 病虫草害: disease|pest|weed|pathogen, 粮食作物类: crop|cultivar,
              经济作物类: crop|cultivar, 蔬菜类: crop|cultivar, 水果类: crop|cultivar, 饲料作物类: crop|cultivar|weed}
      ignore: [杂草, 地下害虫, 害虫, 病虫害, 病害, 虫害, 蔬菜, 果树, 水果, 花卉, 牧草, 豆类, 基肥, 追肥, 底肥, 种肥, 肥料]
