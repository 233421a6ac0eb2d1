# BiLSTM + CRF on characters and character pairs: the shipped model.
extends: corpora
model: {pair_buckets: 65521, dropout: 0.15}
data: {generated: 12000, swap: 0.5, spliced: 0.15}
fit: {epochs: 8, rate: 8.0e-3, checks: 8}
distil:
  texts: [text/titles.txt, text/sentences.txt]
  hold_out: 50
  starter_prose: 0.4
  swapped: 0.5
  reswapped: 0.4
  temperature: 2
  states: 2
