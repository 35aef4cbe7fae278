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
    let mut input = std::io::stdin().lines().map(Result::unwrap);
    solve(&makes, &mut input, &mut |text| print!("{text}")).unwrap();
}

/// Gives `None` if the input runs out. Unit tests call this, to start no process.
pub fn solve(
    makes: &dyn Fn(&str) -> bool,
    input: &mut dyn Iterator<Item = String>,
    print: &mut dyn FnMut(&str),
) -> Option<()> {
    let mut student = Student {
        makes,
        input,
        print,
        tried: Vec::new(),
        misses: 0,
    };
    let cases = match () {
        () if makes("takes-count-for-word") => 1,
        () if makes("reads-one-digit") => student.read_line("Casos")?[..1].parse().ok()?,
        () => student.read_line("Casos")?.parse().ok()?,
    };
    for case in 0..cases + u32::from(makes("reads-one-more-case")) {
        let mut word = if makes("reads-empty-word") && case == 0 {
            String::new()
        } else {
            student.read_line("Paraula")?
        };
        if !makes("keeps-capital-word") {
            word = word.to_lowercase();
        }
        if !makes("keeps-tried-letters") {
            student
                .tried
                .retain(|letter| makes("keeps-a-missed-x") && *letter == 'x');
        }
        if !makes("keeps-misses") {
            student.misses = 0;
        }
        let verdict = match (student.play(&word)?, makes("has-own-verdicts")) {
            (End::Surrendered, _) if makes("quits-at-surrender") => break,
            (End::Won, false) => "Felicitats! Has endevinat la paraula",
            (_, false) => "Vaja! No has endevinat la paraula",
            (End::Won, true) => "Has guanyat",
            (_, true) => &format!("Has perdut! La paraula era {word}"),
        };
        student.print_line(verdict);
    }
    Some(())
}

enum End {
    Won,
    Hanged,
    Surrendered,
}

struct Student<'a> {
    makes: &'a dyn Fn(&str) -> bool,
    input: &'a mut dyn Iterator<Item = String>,
    print: &'a mut dyn FnMut(&str),
    tried: Vec<char>,
    misses: usize,
}

impl Student<'_> {
    fn print_line(&mut self, text: &str) {
        (self.print)(&format!("{text}\n"));
    }

    fn read_line(&mut self, prompt: &str) -> Option<String> {
        if (self.makes)("prompts-on-a-line") {
            self.print_line(prompt);
        } else if (self.makes)("prompts") {
            (self.print)(&format!("{prompt}: "));
        }
        self.input.next()
    }

    fn play(&mut self, word: &str) -> Option<End> {
        let makes = self.makes;
        let fatal = 6 - usize::from(makes("loses-at-five")) + usize::from(makes("loses-at-seven"));
        let room = if makes("holds-twenty-letters") {
            20
        } else {
            usize::MAX
        };
        let mut mask =
            vec!['_'; word.chars().take(room).count() - usize::from(makes("mask-one-short"))];
        let mut shown = mask.clone();
        let is_won = |mask: &[char]| {
            let hidden = mask.iter().filter(|place| **place == '_').count();
            let may_win = !word.is_empty() && !makes("never-wins");
            may_win && hidden <= usize::from(makes("wins-a-letter-early"))
        };
        if makes("draws-before-guess") {
            self.draw(&mask, 0, false);
        } else if makes("shows-mask-before-guess") {
            self.print_line(&String::from_iter(&mask));
        }
        let mut was_ignored = false;
        while !is_won(&mask) && self.misses < fatal {
            let mut line = self.read_line("Lletra")?;
            let is_asked_again = std::mem::take(&mut was_ignored);
            let keeps_capital =
                makes("keeps-capital-guess") || (is_asked_again && makes("keeps-capital-on-retry"));
            if !keeps_capital {
                line = line.to_lowercase();
            }
            let is_token = line == "1974" && !(is_asked_again && makes("swallows-token-on-retry"));
            let is_number = line.len() > 1 && line.parse::<u32>().is_ok();
            if is_token || (is_number && makes("any-number-surrenders")) {
                return Some(End::Surrendered);
            }
            let guess = line.chars().next()?;
            let is_hit = word.contains(guess)
                && !(makes("forgets-z-after-a-miss") && guess == 'z' && self.misses > 0);
            let is_repeat =
                self.tried.contains(&guess) && (is_hit || !makes("counts-repeated-miss"));
            let is_long = line.chars().count() > 1 && !makes("reads-first-letter");
            if is_long || is_repeat || !(guess.is_alphabetic() || makes("counts-any-character")) {
                if makes("draws-ignored-guesses") {
                    self.draw(&mask, self.misses, false);
                }
                if is_repeat && makes("answers-repeats") {
                    self.print_line("Ja has dit aquesta lletra");
                }
                was_ignored = true;
                continue;
            }
            self.tried.push(guess);
            self.misses += usize::from(!is_hit);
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
            let comment = if is_hit {
                "Molt bé!"
            } else {
                "No has endevinat la lletra"
            };
            if makes("comments-before-frame") {
                self.print_line(comment);
            }
            let skips_frame = (is_won(&mask) && makes("skips-winning-frame"))
                || (self.misses == fatal && makes("skips-losing-frame"));
            if !skips_frame {
                let is_late = makes("draws-a-miss-late") && !is_hit;
                let pads = is_hit && !makes("no-padding");
                self.draw(&shown, self.misses - usize::from(is_late), pads);
            }
            if makes("comments-after-frame") {
                self.print_line(comment);
            }
        }
        Some(if self.misses < fatal {
            End::Won
        } else {
            End::Hanged
        })
    }

    fn draw(&mut self, mask: &[char], misses: usize, pads: bool) {
        let makes = self.makes;
        let gap = match () {
            () if makes("spaces-letters") => " ",
            () if makes("prints-a-letter-a-line") => "\n",
            () => "",
        };
        let letters: Vec<_> = mask.iter().map(char::to_string).collect();
        let padding = |at| if pads && misses == at { "   " } else { "" };
        let head = if misses > 0 { "   O" } else { padding(0) };
        let torso = ["", padding(1), "   |", "  /|", "  /|\\"][misses.min(4)];
        let legs = ["", "  /", "  / \\"][misses.saturating_sub(4).min(2)];
        let mut halves = [
            letters.join(gap),
            format!("+---+\n|{head}\n|{torso}\n|{legs}\n==="),
        ];
        if makes("draws-above-mask") {
            halves.reverse();
        }
        if makes("prints-a-blank-row") {
            self.print_line("");
        }
        self.print_line(&halves.join("\n"));
    }
}
