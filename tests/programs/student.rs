//! A solution as a student would write it, sharing no code with the library.
//! Without an argument it is right; each argument names a mistake that it makes.

#![allow(
    clippy::unwrap_used,
    clippy::print_stdout,
    reason = "it is meant to crash as students' do"
)]

use std::io::Write;

fn makes(mistake: &str) -> bool {
    std::env::args().any(|argument| argument == mistake)
}

fn read_line(prompt: &str) -> String {
    if makes("prompts-on-a-line") {
        println!("{prompt}");
    } else if makes("prompts") {
        print!("{prompt}: ");
    }
    std::io::stdin().lines().next().unwrap().unwrap()
}

fn main() {
    assert!(!makes("crashes-at-once"), "no such file");
    while makes("floods") {
        let _ = std::io::stdout().write_all(&[b'\n'; 4096]);
    }
    if makes("complains-at-length") {
        let line = [&[b'x'; 999_999][..], b"\n"].concat();
        (0..196).for_each(|_| std::io::stderr().write_all(&line).unwrap());
        std::io::stderr()
            .write_all(b"the last complaint\n")
            .unwrap();
        std::process::exit(1);
    }
    while makes("hangs") {
        std::thread::park();
    }
    let cases = match () {
        () if makes("takes-count-for-word") => 1,
        () if makes("reads-one-digit") => read_line("Casos")[..1].parse().unwrap(),
        () => read_line("Casos").parse().unwrap(),
    };
    let (mut tried, mut misses) = (Vec::new(), 0);
    for case in 0..cases + u32::from(makes("reads-one-more-case")) {
        let mut word = if makes("reads-empty-word") && case == 0 {
            String::new()
        } else {
            read_line("Paraula")
        };
        if !makes("keeps-capital-word") {
            word = word.to_lowercase();
        }
        if !makes("keeps-tried-letters") {
            tried.retain(|letter| makes("keeps-a-missed-x") && *letter == 'x');
        }
        if !makes("keeps-misses") {
            misses = 0;
        }
        match play(&word, &mut tried, &mut misses) {
            Some(true) => println!("Felicitats! Has endevinat la paraula"),
            Some(false) => println!("Vaja! No has endevinat la paraula"),
            None => return,
        }
    }
}

/// Whether the game was won; `None` ends the program.
fn play(word: &str, tried: &mut Vec<char>, misses: &mut usize) -> Option<bool> {
    let fatal = 6 - usize::from(makes("loses-at-five")) + usize::from(makes("loses-at-seven"));
    let room = if makes("holds-twenty-letters") {
        20
    } else {
        usize::MAX
    };
    let mut mask =
        vec!['_'; word.chars().take(room).count() - usize::from(makes("mask-one-short"))];
    let mut shown = mask.clone();
    if makes("draws-before-guess") {
        draw(&mask, 0, false);
    }
    while (mask.contains(&'_') || word.is_empty()) && *misses < fatal {
        let mut line = read_line("Lletra");
        if !makes("keeps-capital-guess") {
            line = line.to_lowercase();
        }
        match line.as_str() {
            "1974" if makes("quits-at-surrender") => return None,
            "1974" => return Some(false),
            number
                if makes("any-number-surrenders")
                    && number.len() > 1
                    && number.parse::<u32>().is_ok() =>
            {
                return Some(false);
            }
            _ => {}
        }
        let guess = line.chars().next().unwrap();
        let is_hit = word.contains(guess)
            && !(makes("forgets-z-after-a-miss") && guess == 'z' && *misses > 0);
        let is_repeat = tried.contains(&guess) && (is_hit || !makes("counts-repeated-miss"));
        let is_long = line.chars().count() > 1 && !makes("reads-first-letter");
        if is_long || is_repeat || !(guess.is_alphabetic() || makes("counts-any-character")) {
            if makes("draws-ignored-guesses") {
                draw(&mask, *misses, false);
            }
            continue;
        }
        tried.push(guess);
        *misses += usize::from(!is_hit);
        let found = word
            .chars()
            .zip(&mut mask)
            .filter(|(letter, _)| *letter == guess);
        let most = if makes("reveals-first-only") {
            1
        } else {
            usize::MAX
        };
        found.take(most).for_each(|(_, place)| *place = guess);
        if !makes("never-reveals") {
            shown.clone_from(&mask);
        }
        let is_late = makes("draws-a-miss-late") && !is_hit;
        draw(
            &shown,
            *misses - usize::from(is_late),
            is_hit && !makes("no-padding"),
        );
    }
    Some(*misses < fatal)
}

fn draw(mask: &[char], misses: usize, pads: bool) {
    let gap = match () {
        () if makes("spaces-letters") => " ",
        () if makes("prints-a-letter-a-line") => "\n",
        () => "",
    };
    let letters: Vec<_> = mask.iter().map(char::to_string).collect();
    let above = if makes("prints-a-blank-row") {
        "\n"
    } else {
        ""
    };
    let padding = |at| if pads && misses == at { "   " } else { "" };
    let head = if misses > 0 { "   O" } else { padding(0) };
    let torso = ["", padding(1), "   |", "  /|", "  /|\\"][misses.min(4)];
    let legs = ["", "  /", "  / \\"][misses.saturating_sub(4).min(2)];
    println!(
        "{above}{}\n+---+\n|{head}\n|{torso}\n|{legs}\n===",
        letters.join(gap)
    );
}
