package tour

// itinerary returns the stops, without answers. The example for jit is given,
// because it must suit the size of the corpus.
func itinerary(jitTerms, jitStart string) []Stop {
	few := [2]string{"top", "4"}
	return []Stop{
		{
			Title: "Count", Kind: "predict", Terms: "1 2 3", Options: [][2]string{{"top", "6"}},
			Narration: "Take each known sequence as one hypothesis, all equally likely. Seeing some terms rules out those that " +
				"start otherwise, and Bayes' rule comes down to counting how the rest go on.",
		},
		{
			Title: "Count on a budget", Kind: "grow", Terms: "1 2 3", Options: [][2]string{few},
			Narration: "A reasoner who can afford only a part of the hypotheses gets a rougher forecast. " +
				"Watch it settle as that part grows from a tenth to the whole.",
		},
		{
			Title: "Just in time", Kind: "jit", Terms: jitTerms, Options: [][2]string{{"start", jitStart}, few},
			Narration: "Why pay for hypotheses before they are needed? Start with a few, and double them only when none fits " +
				"what has been seen. Each raise marks a surprise.",
		},
		{
			Title: "Against an adversary: log loss", Kind: "minimax", Terms: "1 1 2", Options: [][2]string{few},
			Narration: "Now drop the prior: an adversary picks the sequence. The forecast with the smallest worst case " +
				"weighs every distinguishable ending equally, which is nearly, but not quite, counting.",
		},
		{
			Title: "Against an adversary: mistakes", Kind: "minimax", Terms: "1 1 2", Options: [][2]string{{"loss", "mistakes"}, {"play", ""}},
			Narration: "If each wrong guess costs 1, name the term that leaves the hardest game: " +
				"every mistake then makes the rest easier. Here is the adversary doing its worst.",
		},
		{
			Title: "Against an adversary: tossing coins", Kind: "minimax", Terms: "1 1 2", Options: [][2]string{{"loss", "expected-mistakes"}, few},
			Narration: "A predictor that draws its guess at random cannot be read in advance, and expects fewer mistakes.",
		},
		{
			Title: "Woven sequences", Kind: "interleave", Terms: "0 2 1 3 1 5 2 7 3 11 5 13 8", Options: [][2]string{few},
			Narration: "These terms take turns from two sequences. Listing every pair would square the hypotheses, " +
				"so each one speaks of its own lane and says nothing about the other.",
		},
		{
			Title: "A noisy world", Kind: "robust", Terms: "0 1 1 2 3 5 8 14 21 34", Options: [][2]string{few},
			Narration: "One of these terms is wrong, and the rate of such errors is known only within bounds. " +
				"So each probability becomes an interval, and the forecast is the one with the best worst case.",
		},
		{
			Title: "Anywhere in a sequence", Kind: "search", Terms: "5 8 13 21 34", Options: [][2]string{{"top", "2"}},
			Narration: "People rarely know where their sequence starts, so the index also knows every run of terms.",
		},
		{
			Title: "Beyond the table", Kind: "guess", Terms: "11 16 26 36 56 66 86 96 116 146 156 186", Options: [][2]string{few},
			Narration: "For a sequence that nobody has listed, counting has nothing to say. So open ever costlier kinds of " +
				"hypotheses, just in time: known sequences, their transforms, fitted rules, and at last programs.",
		},
	}
}
