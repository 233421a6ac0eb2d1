"""The tagger in torch: encoder, layer mixing, recurrent layer, attention, CRF."""
