package generate

var divisionKinds = []Kind{}
