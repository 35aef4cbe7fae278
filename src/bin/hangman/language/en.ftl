# What check, stress and mark say, and the statement that export writes, in English.
# The syntax is Fluent's: https://projectfluent.org
# Write for a pupil of sixteen. Keep each { $variable } and each [key] as it is spelt.

## The rules

rule-win = Each right letter prints the word, with _ for hidden letters, and the gallows; the last one adds "{ $won }".
rule-double-letter = A right letter is revealed everywhere in the word.
rule-capital-word = A word in capitals is played and printed in lower case.
rule-capital-guess = A capital guess counts as its lower-case letter.
rule-gallows = Each miss prints the word and the gallows, with one more part of the figure, and a hit keeps the figure as it is.
rule-last-chance = The game is not lost until miss number { $misses }. With fewer misses, it can still be won.
rule-hanged = Miss number { $misses } prints the word and the gallows, and then "{ $lost }".
rule-surrender = The guess { $token } prints "{ $lost }", without the word or the gallows.
rule-surrender-at-once = { $token } also gives up as the first guess of a game.
rule-repeated-hit = A right letter that was tried before prints nothing and costs nothing.
rule-repeated-miss = A wrong letter that was tried before prints nothing and costs nothing.
rule-repeated-capital = A letter that was tried before is still a repeat if it comes as a capital.
rule-several-letters = A guess of several letters, even the whole word, prints nothing and costs nothing.
rule-other-number = Only { $token } gives up: any other number of several digits prints nothing and costs nothing.
rule-next-case = The first line is the number of cases. A word's guesses come before the next word, so after a win the next line is a new word.
rule-fresh-letters = Each case starts with no letter tried.
rule-fresh-misses = Each case starts with an empty gallows.
rule-after-surrender = { $token } ends the game there, but not the program: the next line is the next case's word.
rule-after-hanging = Miss number { $misses } ends the game there, but not the program: the next line is the next case's word.
rule-many-cases = The number of cases may have several digits, and every case is played.
rule-long-word = A word may be long, and hits never use up the game.
rule-every-letter = Every letter from a to z can be guessed, all in one game.
rule-after-ignored = After a guess that prints nothing, the next line is a guess like any other: it may be { $token }, a capital, or one more that prints nothing.
rule-loss-after-win = A win does not carry over: if the next case is given up, it ends with "{ $lost }".
rule-not-a-letter = A guess of one character that is no letter prints nothing and costs nothing.
rule-spaced-guess = A guess is a whole line, so two letters with a space between them print nothing and cost nothing.
rule-accents = Text is UTF-8, and ç and each accented vowel is one letter of its own.
rule-example = With the problem's example as its input, the program prints the example's output.
rule-mixed-1 = All the rules hold together, over twenty games of every kind.
rule-mixed-2 = All the rules hold together, over twenty more games.

## A test's line

wrong-answer = wrong answer
answer-differs = the answer file is not what the judge prints
runtime-error-status = runtime error: the program ended with exit status { $status }
runtime-error-signal = runtime error: the program was ended by signal { $signal }
runtime-error-limit = runtime error: it needed more than the sandbox's limit of { $limit }
limit-memory = { $size } MiB of memory
limit-processes = { $count } processes
limit-threads = { $count } threads
time-limit = time limit: still running after { $seconds } s
output-limit = output limit: it printed more than { $bytes } bytes
write-limit = output limit: it wrote more than { $size } MiB of files, or nested folders over { $depth } deep
not-run = not run, since the first test ran out of time
blessed-new = blessed: wrote { $path }
blessed-again = blessed: rewrote { $path }

## A bad test

cannot-read = cannot read { $path }: { $reason }
cannot-write = cannot write { $path }: { $reason }
input-refused = the input is refused: { $reason }
answer-refused = the answer is refused: { $reason }
answer-is-program = { $path } is a program, not an answer; rename it or the input
no-answer = no answer file; --bless writes { $path }
protected-answer = it is the answer of a test
protected-shared-answer = it is the answer of another input too, or of another problem
protected-linked-answer = a link leads to it, and its real folder has another problem; give this test an answer of its own, or name the problem with --problem
protected-program = it is named in the command
protected-problem = it is the problem's file
protected-input = it is a link to an input
protected-input-content = it holds an input, which would be lost; move or delete it, and bless again
protected-notes = it holds no transcript, so it may be somebody's notes; if it is not, delete it and bless again
bad-test = test { $name } is BAD: { $reason }

## The rule and its input

broken-rule = rule: { $sentence }
input-one-case = input: 1 case, with the word "{ $word }" and the guesses { $guesses }
input-cases = input: { $count } cases
input-case = case { $case } has the word "{ $word }" and the guesses { $guesses }

## Where an output differs

at-guess = case { $case } "{ $word }", { $counted ->
        [lines] guess '{ $guess }' (line { $line })
       *[guesses] guess number { $number }, '{ $guess }'
    }, { $event ->
        [surrender] the player gives up
        [win] the winning hit
        [hit] a hit (misses so far: { $misses } of { $limit })
       *[miss] miss { $misses } of { $limit }
    }:
after-ignored = case { $case } "{ $word }", after { $guesses }:
ignored-guess = { $counted ->
        [lines] guess '{ $guess }' (line { $line })
       *[guesses] guess number { $number }, '{ $guess }'
    }, { $reason ->
        [repeat] a repeat
        [several] which is more than one letter
       *[other] which is not a letter
    }
after-last-case = after the last case:
at-answer-line = line { $line } of the answer:
input-place = input: { $place }
answer-place = answer: { $place }
answer-is-utf16 = the answer starts with the byte-order mark of UTF-16
output-is-utf16 = the output starts with the byte-order mark of UTF-16
joel-too-large = JO-EL refuses output of over 10,000,000 bytes
joel-not-utf8 = JO-EL refuses output that is not UTF-8
joel-spacing = only white space differs, in a way that JO-EL does not forgive
column-expected = expected
column-actual = actual
column-answer-file = answer file
column-judge = judge
row-end = (end)
row-blank = (blank line)

## What is wrong there

wrong-mask = the word shows as { $shown } and should show as { $due }
wrong-parts = the figure has { $shown ->
        [one] 1 part
       *[other] { $shown } parts
    } and should have { $due }
hit-adds-no-part = { $sentence }: a hit adds no part
wrong-figure = the gallows is not drawn as expected
win-is-due = this game is won, so the program must print "{ $text }"
loss-is-due = this game is lost, so the program must print "{ $text }"
same-words = the program prints the same words for a win and for a loss
game-goes-on = the game is not over here, so the word and the gallows must be printed
last-frame-is-due = this guess ends the game: print the word and the gallows before the closing line
lost-too-soon = the program ended the game as lost, with { $misses ->
        [one] 1 miss
       *[other] { $misses } misses
    } of { $limit }
game-is-over = the game is over here, so its closing message must be printed
ends-early = the output ends early
nothing-printed = the program printed nothing
stopped-and-may-be-lost = we had to stop the program, so its last output may be lost
crashed-and-may-be-lost = the program crashed, so its last output may be lost
goes-on = the program prints more lines than it should
line-should-be = the marked line should be "{ $line }"
line-should-be-left = the marked line should be the one on the left
misled-by-form = a line that is no part of the game keeps it from being read here: print only the words, the gallows and the closing lines
must-be-ignored = { $count ->
        [one] this guess must print nothing and change nothing
       *[other] these guesses must print nothing and change nothing
    }
or-next-guess = { $sentence }; if that holds, the mistake is in what follows
answer-is-not-the-judges = the answer file is not what the built-in judge prints, so it may be at fault
only-one-has = only the { $side ->
        [expected] expected line
        [actual] actual line
        [answer] answer file's line
       *[judge] judge's line
    } { $feature ->
        [mark] starts with a byte-order mark
        [bytes] has bytes that are not UTF-8
        [cr] ends in a carriage return (CR)
       *[newline] ends in a newline
    }
blanks = { $edge ->
        [leading] leading
       *[trailing] trailing
    } { $blank ->
        [space] spaces
        [tab] tabs
       *[other] form feeds
    }: { $left } { $expected }, { $right } { $actual }
accent-stored-apart = the same letters, but one line stores an accent apart from its letter
letter-case = only the letter case differs
added-at-end = the line has an extra "{ $text }" at its end
missing-at-end = the line lacks "{ $text }" at its end
look-alike = these characters differ: { $left } { $expected }, { $right } { $actual }
white-line-counts = JO-EL skips an empty line, but counts one of white space
input-ran-out = the input then ran out, but the difference above comes first: fix that
input-probably-ran-out = the program then failed, probably when the input ran out, but the difference above comes first: fix that
endless-loop = a loop probably never ends, such as one that goes round without reading a line
signal-in-cpp = in C++, such a crash usually comes from an index out of range, or from a function that ends without its return
case-is-skipped = the loop over the cases must run once when the count is 1
program-error = the program's error (standard error does not count as output):
stderr-ends-with = standard error, which does not count as output, ends with:

## Causes

cause-no-output = it failed with nothing printed: fix that error first
cause-prompt = the output holds words of your own, such as "{ $words }": remove every prompt and message
cause-spaced-word = the word has spaces between its letters: print it without them
cause-frame-before-guess = the word is shown before the first guess: read a guess and check it first, and print only then
cause-count-as-word = the first line was read as if it were the word, but it is the number of cases: read that number first
cause-empty-word = the word was read as empty: { $language ->
        [java] call nextLine() once after nextInt(), to skip the rest of that line
        [kotlin] call nextLine() once after nextInt(), to skip the rest of that line
       *[other] after the number of cases, skip the rest of its line
    }
cause-fails-at-end = the games are right and complete, and then the program fails: it must end with status 0
reads-after-last-case = the games are right and complete, and then the program fails: after the last case, read nothing more and end with status 0
cause-reads-on = the guess '{ $guess }' should have ended the game, but the program read on until the input ran out: the mistake is in the condition that ends the game, not in the line that reads
cause-own-word = the program plays with a word that it chooses itself: read each case's word from the input
cause-several-gallows = more than one gallows is printed under the word: { $language ->
        [java] if you use a switch, end each case with break
        [c] if you use a switch, end each case with break
       *[other] print only the one for the misses so far
    }
cause-no-line-break = two lines are printed as one: { $language ->
        [java] end each with a line break, as println does and print does not
        [kotlin] end each with a line break, as println does and print does not
       *[other] end each with a line break
    }
cause-escape-codes = the program clears or colours the screen: print plain text only
cause-array-printed = the word is printed as an array or a list: first join its letters into one string
cause-unfilled-mask = a hidden letter is printed as null or as an empty character: first put a _ in each place of the hidden word
cause-no-last-frame = the guess that ends the game prints only the closing line: print the word and the gallows before it
cause-none-printed = the program prints the result of a function that returns nothing: { $language ->
        [python] write draw(), not print(draw())
        [kotlin] write draw(), not println(draw())
       *[other] only call it
    }
cause-string-equality = the guess is compared with "{ $token }" by == or !=, which does not compare texts: use { $language ->
        [c] strcmp
       *[java] equals
    }
cause-text-or-number = input() gives a text, which never equals the number { $token }: compare it with "{ $token }", in quotes
cause-second-scanner = the first Scanner or BufferedReader takes all the input, and leaves none { $language ->
        [kotlin] for a second one or for readln()
       *[java] for a second one
    }: make one reader, outside any loop or helper, and read only through it
cause-console = System.console() works only when a person types, and a judge does not: read with one Scanner on System.in
cause-sleep = the program calls sleep, and the waits use up its time: remove them
cause-window = the program uses a window, which a judge cannot see: read standard input and print to standard output
cause-line-continuation = a \ at the end of a line of your drawing joins it to the next one: write \\
cause-data-file = the program opens a data file, but only sources are used, here and on JO-EL: put its content in the program

## A whole run

game-right-then-fails = The game is right, but the program fails after it.
game-right-text-wrong = The game is right, but the text is not exact.
own-closings = The program ends a game in its own words. It must print "{ $won }" after a win, and "{ $lost }" otherwise.
only-text-differs = the game is right, but the text is not exact
game-wrong-too = the game goes wrong too, later on:
joel-forgives = JO-EL's default checker would accept this output (--compare joel).
more-failures = { $count ->
        [one] 1 more test fails, probably for the same reason.
       *[other] { $count } more tests fail, probably for the same reason.
    }
more-broken-rules = { $count ->
        [one] 1 more rule is broken; it will be explained once these are right.
       *[other] { $count } more rules are broken; they will be explained once these are right.
    }
others-not-run = The first test ran out of time, so the other { $count } are TLE without being run.
all-rules-hold = The program follows every rule.
failed-tests = Failed:
so-many-more = and { $count } more
totals = { $passed } passed, { $failed } failed
not-byte-exact = { $count } passed without being byte-exact; --compare exact shows how
bless-advice = if the judge is right, this writes its transcripts as the answers:
answers-have-cr = { $path } has carriage returns, which Git's autocrlf adds on checkout; blessing then leaves nothing to commit. First commit this line in .gitattributes:
answers-stripped = { $path } lacks the gallows' trailing spaces. If a hook or an editor strips them, it undoes blessing too: exclude this folder from it, or write `padding = false` in a hangman.toml there
judge-supplied-answer = no answer file, so the built-in judge supplied the answer
judge-refuses = the built-in judge refuses this input: { $reason }
answer-too-large = JO-EL refuses output of over 10,000,000 bytes, as this answer is

## Notes and warnings

note = note: { $text }
warning = warning: { $text }
and-more = { $list } and { $count } more
using-problem = using the problem in { $path }
variant-not-used = these are JO-EL's rules; for the variant here, add --problem { $path }
variant-here = { $path } sets a variant of the problem, and the command does not name it. For JO-EL's own problem, give --problem an empty file. For the variant, type:
unused-files = unused, though named like an input or an answer: { $files }
unused-inputs = unused, though each holds an input: { $files }. Make it a test, or move it to a hidden folder if you keep it on purpose
unused-links = these links lead nowhere, so any tests behind them are left out: { $files }
unused-folders = these folders are empty, as a submodule is until it is fetched, so any tests of theirs are left out: { $files }. Put a .gitkeep in one that is empty on purpose
unused-denied = --deny-unused: no test uses { $files }; restore or rename what is missing, or delete what is left over
namesakes = { $input } has no answer; if that is { $files }, rename it to { $answer }
answers-differ-judge = the answers { $files } differ; using { $chosen }, which the built-in judge agrees with
answers-differ-first = the answers { $files } differ; using { $chosen }, the first in order, since the built-in judge agrees with none
test-input-refused = test { $name }: the built-in judge refuses its input: { $reason }
test-no-answer = test { $name }: no answer file, so the built-in judge supplies the answer
test-answer-differs = test { $name }: its answer is not what the built-in judge prints; `hangman check` shows how
test-line-warning = test { $name }: { $text }
own-tests-grading = with --tests, each test has one point, and the feedback explains no rule
encoded-file = { $path } { $encoding ->
        [UTF-8] starts with a byte-order mark
       *[other] is in { $encoding }
    }. An online judge hands over a file's bytes as they are, so such a test fails every program there; `hangman export DIR --tests PATH` writes clean copies
round-failed = round { $round } failed, with --seed { $seed }; shrinking its input
shrinking-stopped = shrinking stopped after a minute; a smaller input may fail too
rounds-passed = { $rounds ->
        [one] 1 of 1 round
       *[other] { $rounds } of { $rounds } rounds
    } passed, with --seed { $seed }

## A command that cannot start

cannot-start = cannot start { $program }: { $reason }
cannot-start-try = cannot start { $program }: { $reason }. Try:
mistake-quoted-whole = with quotes around it, the whole command is taken for the name of one file
mistake-redirection = there is no shell to read a <, and hangman itself gives the program its input
mistake-jar = a jar is run by Java
mistake-class = a class is run by Java
mistake-no-shebang = it is not compiled, and has no #! line to name its interpreter, which must then come before it
mistake-missing-interpreter = its #! line names { $path }, which is not there
mistake-no-dot-slash = a program in this folder needs ./ before its name
mistake-crlf-shebang = its #! line ends in CRLF, as Windows saves it
mistake-no-run-bit = it has no run bit, the permission to be executed
dashes-no-test = { $path } is no test. If it is the program to test, -- must come before it. Try:
dashes-project = if that folder is the project to test, -- must come before it. Try:
dashes-missing = { $path } does not exist as a file or folder. If it is the program to test, -- must come before it. Try:
option-after-dashes = { $option } comes after the --, so it goes to your program: if it is meant for hangman, type it right after `hangman { $subcommand }`
judge-given-program = to test your program, type `{ $command }`
judge-given-tests = to check the tests in this folder, type `{ $command }`
no-such-source = { $path } does not exist, so type the name of a source file that does: { $files }
no-such-source-or-other = { $path } does not exist, and no source file lies beside it: go to your project's folder, and type `hangman check -- .`
nothing-to-check = say what to check: type `hangman check -- Main.java` with the name of your program, or `hangman check FOLDER` for a folder of tests
nothing-after-dashes = nothing follows the --: name the program to test there, or leave the -- out. If a variable stands there, it is empty

## A path that cannot be used

no-tests = no tests found in { $paths }: expected a NAME.in file, or an input with its answer
unmatched-wildcard = no file matches { $path }
too-many-links = the folder { $path } is reached over { $limit } times through links that lead to further links; remove some, or name only the folders that hold tests
cannot-read-class = cannot read the folder or zip { $path }
no-submissions = no submissions found in { $path }
class-is = the class is { $path }
class-unused = unused as a submission: { $files }
class-several = each of these holds a download of Moodle's, so give mark one of them: { $files }
class-or-pupil = { $path } looks like Moodle's download, but pupils' work may lie beside it, in { $files }. If it is the download, give mark that path itself. If a pupil handed it in, take it out and look at it yourself
class-of-one = { $path } is marked as one pupil. If it holds a whole class, give mark that path
class-of-one-zipped = { $path } is marked as one pupil. If it holds a whole class, unpack the zip, and give mark what comes out
output-inside-class = --out must lie outside { $path }, which is never changed
cannot-write-folder = cannot write to { $path }
folder-not-empty = cannot write to { $path }: it is not empty, but holds { $files }
cannot-write-report = cannot write the report { $path }: { $reason }
report-extension = expected a name that ends in .json or .xml
report-is-other-file = this file is no report of hangman's, so it is left as it is; choose another name, or delete it

## A submission

program-is = the program is { $path }
cannot-build = cannot build { $path }: { $reason }
cannot-test = cannot test { $path }: { $reason }
compiler-rejects = the compiler rejects it
compiler-too-slow = the compiler was still running after { $seconds } s
compiler-past-limit = the compiler needed more than the limit of { $limit }
compiler-wrote-too-much = the build took more than { $size } MiB of files, or nested folders over { $depth } deep
no-main-class = no class has a `public static void main(String[] args)`
no-libraries = libraries such as { $path } are not used, here or on JO-EL
name-the-folder = if what is missing lies elsewhere in your project, name the project's folder in place of this file
no-source = there is no source file
other-archive = { $path } is an archive that hangman does not open: unpack it, or hand in a plain zip
other-language = { $path } is in { $language }, which hangman does not build: build it yourself, and give `hangman check` the command that runs it
other-online-text = the answer was typed into Moodle as online text: save it as a source file
other-notebook = { $path } is a notebook: save it as a .py file, and hand that in
other-document = { $path } is a document or a picture, not a source file: hand in the source file itself
other-compiled = { $path } is compiled already: hand in its source file
other-unknown = there is no source file, only other files such as { $path }
broken-zip = { $path } is broken, or is no zip ({ $reason }): make it again
locked-zip = { $path } is locked with a password: make it again without one
too-many-entries = it holds more than the limit of { $limit } files and folders
file-too-large = { $path } is larger than the limit of { $size } MiB
sources-too-large = its sources take more than the limit of { $size } MiB
untried = no program that was tried works, and { $count ->
        [one] 1 more was never tried
       *[other] { $count } more were never tried
    }
likely-untried = never tried, and may be the real program: { $files }
likely-unbuilt = { $path } may be the real program, and this machine cannot build it: { $reason }
other-versions = there are several versions, and the best counts; these also get the first test's game right: { $files }
unopened-archives = not opened, and may hold a later version: { $files }

## A fault of the machine

missing-jdk = Java needs javac, which is not on the PATH, in JAVA_HOME or in .jdks of the home folder: install a JDK from https://adoptium.net, or let IntelliJ download one
missing-tool = { $language } needs { $tools }, which is not installed or not on the PATH
needs-newer-jdk = this main or its use of IO needs a newer Java than this machine has: install JDK 25 or later, or write `public static void main(String[] args)` in a public class and use System.out
temp-folder = this machine's temporary folder cannot be used: { $reason }
machine-broken = the fault is this machine's, where even a known-good { $language } program fails: { $message }
machine-sandbox = the fault is this machine's, whose { $language } works only outside the sandbox; install it from the system's packages, or see --no-sandbox. Inside, a known-good program fails: { $message }
machine-environment = the fault is this machine's, whose { $language } needs your environment variables, and mark passes none on; put the real compiler first on the PATH, in place of any wrapper. Without them, a known-good program fails: { $message }
no-sandbox = mark runs each pupil's program in a sandbox, and this machine has none: { $reason }
    Do one of these:
    - On Windows, run mark in WSL 2.
    - Run mark in a Linux container. If that has no sandbox either, add --no-sandbox inside it.
    - If you trust the whole class, add --no-sandbox. Their programs then have your rights, files and network.
sandbox-needs-linux = it needs Linux, on x86-64 or ARM64
sandbox-refused = it needs Linux 5.13 or later, with Landlock and seccomp ({ $reason })

## What JO-EL will refuse

joel-public-class = JO-EL runs the first public class of the file: put main in a public class, and make that class the first
joel-bare-exit = on JO-EL, exit() and quit() do not exist: import sys and call sys.exit()
joel-coding-line = JO-EL refuses a coding line that is not utf-8: remove that line
joel-several-files = JO-EL takes one file, and this program uses several: put all of it in one
joel-too-long = JO-EL takes at most 65,536 characters: shorten the file
joel-comment = JO-EL misreads a comment in this file, and will not compile it: write // * in place of //*, and take the word package out of your comments

## A pupil's feedback

# Where this has a comma, grades.csv parts its cells with semicolons.
decimal = { $whole }.{ $tenths }
feedback-file = File: { $path }
feedback-grade = Grade: { $grade } out of 10
feedback-provisional-grade = Provisional grade: { $grade } out of 10
feedback-no-grade = The tests give no grade.
feedback-automatic = This is automatic feedback.
feedback-automatic-on = This is automatic feedback on the version handed in on { $date }.
feedback-points = You have earned { $points } of { $all } points.
feedback-game-penalty = A tenth is taken off for a wrong game.
feedback-form-penalty = A tenth is taken off for an output or an ending that is not exact.
feedback-how-points-are-won = A test gives its points if the game is right.
feedback-totals = Right game in { $playing } of { $tests } tests.
feedback-all-pass = The program passes every test ({ $tests } of { $tests }).
feedback-mend = Mend first: { $mistake }
feedback-rule = Rule not yet met: { $rule }
feedback-mend-text = the text is not exactly as expected
feedback-mend-test = the test { $test }.
feedback-not-built = The program cannot be built. Mend the first error below.
feedback-not-tested = It was not tested: { $reason }
feedback-machine = It was not tested, since the computer that marks could not build or run it.
feedback-unbuilt = { $path } may be the real program, and the computer that marks could not build it
feedback-sandbox = Under marking, a program may write only in its current folder and beside its source. It cannot use other files, the network or other processes, and that may be why yours fails.
feedback-shortage = The program may have failed for lack of memory, disk space, threads or open files.
# mark finds this heading in the comments of earlier runs, so do not change it.
comment-earlier = Earlier comment:

## A class

column-name = name
column-id = id
column-grade = grade
column-program = program
column-review = review
class-most-broken = Broken most often, and by how many:
class-joel-forgives = { $count ->
        [one] 1 pupil lost
       *[other] { $count } pupils lost
    } 10% for a difference that JO-EL would forgive; --compare joel forgives it too.
class-review = For you to look at:
class-variant = Did the class have a variant of the problem? Of the { $playing } pupils whose first test is right, { $count } go wrong { $rule ->
        [surrender] on the surrender token
       *[other] on the number of misses
    }. So no grade is sure, and nothing is ready to upload. If there was a variant, mark again with --problem and its file. If the problem was JO-EL's, confirm that with --problem and an empty file.
review-first-test = the game goes wrong in the first test, and one wrong line may be all that is to blame
review-first-cause = the game goes wrong in the first test, and its feedback opens with: { $cause }
review-stderr = it fails the test { $test }, in which it wrote "{ $line }" to standard error
review-exception = it crashes in the test { $test }, with "{ $line }"
review-crash = in the test { $test }, { $ending }
review-crash-after = in the test { $test }, { $ending }, after it wrote "{ $line }"
review-sleep = it runs out of time in the test { $test }, and it calls sleep, so it may only be slow
review-refusal = the sandbox may be why it fails, since it printed "{ $line }"
review-limit = the sandbox may be why it fails, since it allows only { $limit }
review-outside = the sandbox may be why it fails, since its source uses "{ $name }"
review-shortage = a shortage of this machine, or a limit of the marking, may be why it fails: even alone it printed "{ $line }"
review-slow-build = a build ran out of time, even with no other program running
review-own-win = its own words "{ $words }" were taken to mean a win
review-own-loss = its own words "{ $words }" were taken to mean a loss
review-wins-early = it does not print the last word and gallows of a win, and may declare the win one letter early
review-lines-too-many = in the test { $test }, the game is wrong only by lines too many, which may be a decoration; the first is "{ $line }"
review-disputed-answer = it fails the test { $test }, which the built-in judge fails too, so the test may be at fault
review-variant = the class may have had a variant of the problem
class-totals = Submissions with a grade in grades.csv: { $graded } of { $all }. Sure grades: { $sure }.
class-files = grades.csv, marks.csv and feedback/ are in { $path }
class-upload = Upload { $path } to Moodle.
class-upload-count = Moodle should report at least { $count ->
        [one] 1 grade
       *[other] { $count } grades
    } as updated. If it reports fewer, download both files afresh and mark again.
class-upload-age = We take the downloads to be { $time } old. Moodle skips a row that changed since then, and overwrites one that changed before. If they are older, download both afresh.
class-nothing-to-upload = There is nothing to upload: { $path } holds only its header.
minutes = { $count ->
        [one] 1 minute
       *[other] { $count } minutes
    }
hours = { $count } hours

## Moodle's worksheet

worksheet-no-column = the column { $column } is missing from the first row: download the grading worksheet with Moodle in English, Catalan or Spanish
worksheet-scale = the assignment grades by a scale of words, so the column Maximum grade (Qualificació màxima, Calificación máxima) is missing: make it grade by points
worksheet-bad-maximum = line { $line }: expected a number as the maximum grade, found "{ $found }"
worksheet-long-row = line { $line }: this row has more cells than the header
downloads-apart = { $class } was saved { $time } before { $sheet }, so it may lack later work, or the worksheet was copied or saved again. Download both the submissions and the worksheet afresh, and name the files where they lie
worksheet-no-comments = The sheet has no column for comments, so it holds no feedback. Turn on "Feedback comments" in the assignment to get one.
worksheet-graded = These rows get a grade:
worksheet-replaced = These get our grade and feedback, as --replace asks:
worksheet-only-feedback = These get feedback and no grade, since they are on your list:
worksheet-listed = Left out, since they are on your list:
worksheet-draft = Left out, since they are drafts:
worksheet-has-comment = Left out, since they have a comment that is not ours:
worksheet-locked = Left out, since their grade is locked, or overridden in the gradebook. To change one, undo that in Moodle, and download both the submissions and the worksheet afresh:
worksheet-nothing-to-give = Left out despite --replace, since they could not be tested:
worksheet-class-in-doubt = Left out, until --problem says which problem the class had:
worksheet-already-graded = Left out, since they have a grade already (ours is in brackets):
worksheet-ambiguous = Left out, since two names are too alike to tell whose submission is theirs:
worksheet-no-submission = Left out, since no submission could be matched to them:
worksheet-unmatched = These submissions go to no row, so enter their grades in Moodle yourself:
worksheet-had-comment = These had another comment. Its plain text stays, below the new feedback:
worksheet-other-grade = Left out, since they have another grade already (Moodle's -> ours):
worksheet-not-sure = { $grade }, not sure
worksheet-of-draft = { $grade }, for a draft
worksheet-no-grade-of-ours = we have no grade
worksheet-how-to-replace = Our grades are in brackets. To upload one all the same, first download the submissions and the worksheet afresh, and then mark again with the option beside the name. A comment of yours then loses its links and lists.
replace-no-row = --replace "{ $who }": no row of the worksheet has that name or number
replace-several = --replace "{ $who }": several rows fit, so give the number in the row's first column
replace-no-group = --replace "{ $who }": this assignment is in groups, so give a name that fits exactly one group, and no number or pupil's name
replace-locked = --replace "{ $who }": the grade of { $name } is locked, or overridden in the gradebook; undo that in Moodle, and download both the submissions and the worksheet afresh

## The statement, in Markdown. A variable on a line of its own is an indented block.

statement-title = Hangman
statement-drawing =
    With { $misses ->
        [0] no misses
        [one] 1 miss
       *[other] { $misses } misses
    }:

    { $drawing }
statement =
    # { $title }

    Write a program that runs games of hangman. Each game has a secret word, and the player guesses its letters one at a time. { $misses ->
        [1] The first miss loses the game.
        [6] Each miss draws one more part of a figure on the gallows. Miss number 6 completes the figure and loses the game.
       *[other] Each miss draws one more part of a figure on the gallows, and miss number { $misses } loses the game.
    }

    ## Input

    The first line is the number of cases, which may have several digits. Each case is one game: a line with the secret word, and then one guess a line until the game ends. The line after that is the next case's word.

    A word may be long, and may repeat a letter. { $accents ->
        [yes] The text is UTF-8. The letters are a to z, ç, ñ and the accented ones, and each is a letter of its own: a does not reveal à.
       *[no] Its letters go from a to z, with no accents and no ç, and any of them can be guessed.
    }{ $marks ->
        [yes] {" "}A word may also hold the marks `·`, `-` and `'`, which show from the start.
       *[no] {""}
    }

    The player may give up at any point, even at the first guess, by writing exactly this:

    { $token }

    ## Rules

    - Each game starts with no letter tried and an empty gallows.
    - A capital counts as its lower-case letter, in the word and in a guess.
    - A new letter that is in the word is a **hit**. It is revealed everywhere in the word, and the gallows stays as it is. There is no limit to the hits.
    - A new letter that is not in the word is a **miss**, and adds one part to the figure. The game can still be won until miss number { $misses }.
    - A letter that was tried before in this game, right or wrong, in capitals or not, prints nothing and costs nothing.
    - { $symbols ->
        [yes] Any other guess prints nothing and costs nothing either: several letters, the whole word, a number, or one character that is no letter. A guess is a whole line, so two letters with a space between them are such a guess too.
       *[no] Any other guess of several characters prints nothing and costs nothing either, even if it is the whole word or a number.
    }

    ## Output

    After each hit and each miss, also the one that ends the game, print the word in lower case, with `_` for each hidden letter and no spaces. Under it, print the gallows for the misses so far.

    When no letter is left hidden, the game is won. After the word and the gallows, print:

    { $won }

    At miss number { $misses }, the game is lost. After the word and the gallows, print:

    { $lost }

    When the player gives up, do not print the word or the gallows. Print only:

    { $lost }

    However a game ends, go on with the next case, and end the program after the last. Print nothing else: no prompts, no blank lines, and nothing before the first guess. Spaces at the end of a line do not count.

    ## The gallows

    { $drawings }

    ## Example input

    { $input }

    ## Example output

    { $output }
