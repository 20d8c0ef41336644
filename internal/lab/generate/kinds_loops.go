package generate

var loopKinds = []Kind{
	{"icebarn", "Icebarn", icebarn},
	{"icebarn-world-tour", "Icebarn (World Tour)", icebarnWorldTour},
	{"icebarn-drive-thru", "Icebarn (Drive-Thru)", icebarnDriveThru},
	{"icebarn-black-ice", "Icebarn (Black Ice)", icebarnBlackIce},
	{"slitherlink", "Slitherlink", slitherlink},
	{"slitherlink-optimizer", "Slitherlink (Optimizer)", loosened(slitherlink)},
	{"yajilin", "Yajilin", yajilin},
	{"castle-wall", "Castle Wall", castleWall},
	{"castle-wall-optimizer", "Castle Wall (Optimizer)", loosened(castleWall)},
	{"geradeweg", "Geradeweg", geradeweg},
	{"balance-loop", "Balance Loop", balanceLoop},
	{"balance-loop-optimizer", "Balance Loop (Optimizer)", loosened(balanceLoop)},
	{"maxi-loop", "Maxi Loop", maxiLoop},
	{"maxi-loop-extra-regions", "Maxi Loop (Extra Regions)", maxiLoopExtraRegions},
	{"liar-loop", "Liar Loop", liarLoop},
	{"regional-loop", "Regional Loop", regionalLoop},
}
