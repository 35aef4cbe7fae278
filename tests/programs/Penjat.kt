// A right solution.
val FIGURES = listOf(
    "|\n|\n|", "|   O\n|\n|", "|   O\n|   |\n|", "|   O\n|  /|\n|",
    "|   O\n|  /|\\\n|", "|   O\n|  /|\\\n|  /", "|   O\n|  /|\\\n|  / \\",
)

fun play(word: String): Boolean {
    val tried = mutableSetOf<Char>()
    var misses = 0
    while (misses < 6) {
        val guess = readln().lowercase()
        if (guess == "1974") return false
        if (guess.length != 1 || !guess[0].isLetter() || !tried.add(guess[0])) continue
        if (guess !in word) misses++
        val mask = word.map { if (it in tried) it else '_' }.joinToString("")
        println("$mask\n+---+\n${FIGURES[misses]}\n===")
        if (mask == word) return true
    }
    return false
}

fun main() {
    repeat(readln().toInt()) {
        val start = if (play(readln().lowercase())) "Felicitats! Has" else "Vaja! No has"
        println("$start endevinat la paraula")
    }
}
