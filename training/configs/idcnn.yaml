# Fei and Yang's baseline: IDCNN-CRF.
extends: student
model: {encoder: idcnn, recurrent: none}
