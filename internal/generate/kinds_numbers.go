package generate

var numberKinds = []Kind{}
