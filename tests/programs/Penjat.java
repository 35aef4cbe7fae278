package cat.institut;

import java.util.*;

// Solució correcta. The words "public class Other" in a comment name no class.
public class Penjat {
    static final String[] FIGURE = {
        "|\n|\n|", "|   O\n|\n|", "|   O\n|   |\n|", "|   O\n|  /|\n|",
        "|   O\n|  /|\\\n|", "|   O\n|  /|\\\n|  /", "|   O\n|  /|\\\n|  / \\",
    };

    static class Game {
        public static void main(String[] args) {
            Scanner in = new Scanner(System.in);
            for (int cases = Integer.parseInt(in.nextLine()); cases > 0; cases--) {
                boolean won = play(in.nextLine().toLowerCase(), in);
                System.out.println((won ? "Felicitats! Has" : "Vaja! No has") + " endevinat la paraula");
            }
        }
    }

    static boolean play(String word, Scanner in) {
        String tried = "";
        for (int misses = 0; misses < 6; ) {
            String guess = in.nextLine().toLowerCase();
            if (guess.equals("1974")) return false;
            if (guess.length() != 1 || !Character.isLetter(guess.charAt(0)) || tried.contains(guess)) continue;
            tried += guess;
            if (!word.contains(guess)) misses++;
            String mask = word.replaceAll("[^" + tried + "]", "_");
            System.out.println(mask + "\n+---+\n" + FIGURE[misses] + "\n===");
            if (mask.equals(word)) return true;
        }
        return false;
    }
}
