//! A solution as a student would write it, sharing no code with the library.
//! Without an argument it is right; an argument names the one mistake that it makes.

#![allow(
    clippy::unwrap_used,
    clippy::print_stdout,
    reason = "it is meant to crash as students' do"
)]

fn main() {
    let mistake = std::env::args().nth(1).unwrap_or_default();
    let makes = |name: &str| mistake == name;
    let mut lines = std::io::stdin().lines().map(Result::unwrap);
    let cases: u32 = lines.next().unwrap().parse().unwrap();
    let fatal = if makes("loses-at-five") { 5 } else { 6 };
    let (mut tried, mut misses) = (Vec::new(), 0);

    for _ in 0..cases {
        let mut word = lines.next().unwrap();
        if !makes("keeps-capital-word") {
            word = word.to_lowercase();
        }
        if !makes("keeps-tried-letters") {
            tried.clear();
        }
        if !makes("keeps-misses") {
            misses = 0;
        }
        let mut mask = vec!['_'; word.chars().count()];
        while mask.contains(&'_') && misses < fatal {
            let mut line = lines.next().unwrap();
            if !makes("keeps-capital-guess") {
                line = line.to_lowercase();
            }
            match line.as_str() {
                "1974" if makes("quits-at-surrender") => return,
                "1974" => break,
                _ if line.chars().count() > 1 && !makes("reads-first-letter") => continue,
                _ => {}
            }
            let guess = line.chars().next().unwrap();
            let is_hit = word.contains(guess);
            let is_repeat = tried.contains(&guess) && (is_hit || !makes("counts-repeated-miss"));
            if !guess.is_alphabetic() || is_repeat {
                continue;
            }
            tried.push(guess);
            misses += usize::from(!is_hit);
            let found = word
                .chars()
                .enumerate()
                .filter(|(_, letter)| *letter == guess);
            for (at, _) in found.take(if makes("reveals-first-only") {
                1
            } else {
                usize::MAX
            }) {
                mask[at] = guess;
            }
            println!("{}", String::from_iter(&mask));
            draw(misses, is_hit && !makes("no-padding"));
        }
        if mask.contains(&'_') {
            println!("Vaja! No has endevinat la paraula");
        } else {
            println!("Felicitats! Has endevinat la paraula");
        }
    }
}

fn draw(misses: usize, pads: bool) {
    let padding = |at| if pads && misses == at { "   " } else { "" };
    let head = if misses > 0 { "   O" } else { padding(0) };
    let torso = ["", padding(1), "   |", "  /|", "  /|\\"][misses.min(4)];
    let legs = ["", "  /", "  / \\"][misses.saturating_sub(4)];
    println!("+---+\n|{head}\n|{torso}\n|{legs}\n===");
}
