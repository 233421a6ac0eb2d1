# BiLSTM + CRF on characters and character pairs: the shipped model.
extends: corpora
model: {pair_buckets: 65521}
data: {generated: 8000}
fit: {epochs: 10, rate: 5.0e-3}
distil: {texts: [text/titles.txt, text/sentences.txt], starter_prose: true, hold_out: 50, swapped: 1}
