package generate

var wordKinds = []Kind{}
