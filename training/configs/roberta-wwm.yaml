# Fei and Yang's comparison, with RoBERTa-WWM in place of BERT.
extends: adversarial
model: {pretrained: hfl/chinese-roberta-wwm-ext}
