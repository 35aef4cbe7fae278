/* A right solution for a-z, in the C that is C++ too. */
#include <ctype.h>
#include <stdio.h>
#include <string.h>

int main(void) {
    char word[99], guess[99];
    int cases;
    for (scanf("%d", &cases); cases--;) {
        char tried[256] = {0};
        int misses = 0, hidden = 1;
        scanf("%98s", word);
        while (hidden && misses < 6 && scanf("%98s", guess) == 1 && strcmp(guess, "1974")) {
            int letter = tolower(guess[0]), is_hit = 0;
            if (guess[1] || tried[letter]) continue;
            tried[letter] = 1, hidden = 0;
            for (char *at = word; *at; at++) {
                int own = tolower(*at);
                is_hit |= own == letter, hidden |= !tried[own];
                putchar(tried[own] ? own : '_');
            }
            misses += !is_hit;
            printf("\n+---+\n|   %c\n|  %c%c%c\n|  %c %c\n===\n", " O"[misses > 0], " /"[misses > 2],
                   " |"[misses > 1], " \\"[misses > 3], " /"[misses > 4], " \\"[misses > 5]);
        }
        printf("%s endevinat la paraula\n", hidden ? "Vaja! No has" : "Felicitats! Has");
    }
    return 0;
}
