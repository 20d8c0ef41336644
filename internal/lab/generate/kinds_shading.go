package generate

var shadingKinds = []Kind{
	{"battleships", "Battleships", battleships},
	{"battleships-optimizer", "Battleships (Optimizer)", battleshipsOptimizer},
	{"cave", "Cave", cave},
	{"cave-quadruples", "Cave (Quadruples)", caveQuadruples},
	{"choco-banana", "Choco Banana", chocoBanana},
	{"choco-banana-even-odd", "Choco Banana (Even/Odd)", chocoBananaEvenOdd},
	{"nanro", "Nanro", nanro},
	{"nanro-non-consecutive", "Nanro (Non-Consecutive)", nanroNonConsecutive},
	{"snake", "Snake", snake},
	{"snake-clone", "Snake (Clone)", snakeClone},
	{"snake-first-seen", "Snake (First Seen)", snakeFirstSeen},
	{"snake-regions", "Snake (Regions)", snakeRegions},
	{"snake-regions-optimizer", "Snake (Regions) (Optimizer)", snakeRegionsOptimizer},
	{"star-battle", "Star Battle", starBattle},
	{"tapa", "Tapa", tapa},
	{"tapa-optimizer", "Tapa (Optimizer)", tapaOptimizer},
	{"tapa-palindrome", "Tapa (Palindrome)", tapaPalindrome},
}
