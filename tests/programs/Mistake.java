// The example of the pupil's guide: a solution as a pupil might write it, with one mistake.
import java.util.Scanner;

public class Mistake {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int cases = Integer.parseInt(in.nextLine());
        for (int i = 0; i < cases; i++) {
            play(in);
        }
    }

    static void play(Scanner in) {
        String word = in.nextLine().toLowerCase();
        String tried = "";
        int misses = 0;
        while (misses < 5) {
            String guess = in.nextLine().toLowerCase();
            if (guess.equals("1974")) break;
            if (guess.length() != 1 || !Character.isLetter(guess.charAt(0)) || tried.contains(guess)) continue;
            tried += guess;
            if (!word.contains(guess)) misses++;

            String shown = "";
            for (String letter : word.split("")) {
                shown += tried.contains(letter) ? letter : "_";
            }
            System.out.println(shown);
            draw(misses);
            if (shown.equals(word)) {
                System.out.println("Felicitats! Has endevinat la paraula");
                return;
            }
        }
        System.out.println("Vaja! No has endevinat la paraula");
    }

    static void draw(int misses) {
        String[] body = {"|", "|", "|   |", "|  /|", "|  /|\\"};
        System.out.println("+---+");
        System.out.println(misses > 0 ? "|   O" : "|");
        System.out.println(body[Math.min(misses, 4)]);
        System.out.println(misses == 6 ? "|  / \\" : misses == 5 ? "|  /" : "|");
        System.out.println("===");
    }
}
