package generate

var shadingKinds = []Kind{}
