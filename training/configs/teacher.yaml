# Li et al. 2021: BERT-ALA + BiLSTM + CRF. The lowest layers stay frozen, which saves a quarter of the time.
extends: corpora
model: {encoder: bert, mix_layers: true, frozen_layers: 4, dropout: 0.1}
data: {generated: 3000}
fit: {epochs: 3, batch_chars: 1000, bert_rate: 1.0e-4, checks: 9}
