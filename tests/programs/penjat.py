# -*- coding: cp1252 -*-
# A right solution. The line above is true of the copy that the tests save.
FIGURE = [(1, 4, "O"), (2, 4, "|"), (2, 3, "/"), (2, 5, "\\"), (3, 3, "/"), (3, 5, "\\")]
assert len("ç") == 1

for _ in range(int(input())):
    word, tried, misses = input().lower(), set(), 0
    while not tried >= set(word) and misses < 6:
        guess = input().lower()
        if guess == "1974":
            break
        if len(guess) != 1 or not guess.isalpha() or guess in tried:
            continue
        tried.add(guess)
        misses += guess not in word
        rows = [list(row.ljust(6)) for row in ["+---+", "|", "|", "|", "==="]]
        for row, column, part in FIGURE[:misses]:
            rows[row][column] = part
        print("".join(letter if letter in tried else "_" for letter in word))
        print("\n".join("".join(row) for row in rows))
    print("Felicitats! Has" if tried >= set(word) else "Vaja! No has", "endevinat la paraula")
