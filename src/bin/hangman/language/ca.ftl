# El que diuen check, stress i mark, i l'enunciat que escriu export, en català.
# La sintaxi és la de Fluent: https://projectfluent.org
# Escriu per a un alumne de setze anys, de tu. No canviïs cap { $variable } ni cap [clau].

## Les regles

rule-win = Cada lletra encertada imprimeix la paraula, amb _ a les lletres amagades, i la forca; l'última hi afegeix "{ $won }".
rule-double-letter = Una lletra encertada es destapa a tot arreu on surt a la paraula.
rule-capital-word = Una paraula en majúscules es juga i s'imprimeix en minúscules.
rule-capital-guess = Un intent en majúscula compta igual que en minúscula.
rule-gallows = Cada errada imprimeix la paraula i la forca, amb una part més del ninot, i un encert deixa el ninot com estava.
rule-last-chance = La partida no es perd fins a l'errada número { $misses }. Amb menys errades, encara es pot guanyar.
rule-hanged = L'errada número { $misses } imprimeix la paraula i la forca, i després "{ $lost }".
rule-surrender = L'intent { $token } imprimeix "{ $lost }", sense la paraula ni la forca.
rule-surrender-at-once = { $token } també serveix per rendir-se al primer intent d'una partida.
rule-repeated-hit = Una lletra encertada que es repeteix no imprimeix res ni compta com a errada.
rule-repeated-miss = Una lletra fallada que es repeteix no imprimeix res ni torna a comptar com a errada.
rule-repeated-capital = Una lletra que ja s'ha provat continua sent repetida encara que s'escrigui en majúscula.
rule-several-letters = Un intent de més d'una lletra, encara que sigui la paraula sencera, no imprimeix res ni compta com a errada.
rule-other-number = Només { $token } serveix per rendir-se: qualsevol altre nombre de més d'una xifra no imprimeix res ni compta com a errada.
rule-next-case = La primera línia és el nombre de casos. Els intents d'una paraula van abans de la paraula següent: després de guanyar, la línia següent és una paraula nova.
rule-fresh-letters = Cada cas comença sense cap lletra provada.
rule-fresh-misses = Cada cas comença amb la forca buida.
rule-after-surrender = { $token } acaba la partida, però no el programa: la línia següent és la paraula del cas següent.
rule-after-hanging = L'errada número { $misses } acaba la partida, però no el programa: la línia següent és la paraula del cas següent.
rule-many-cases = El nombre de casos pot tenir més d'una xifra, i s'han de jugar tots.
rule-long-word = Una paraula pot ser llarga, i els encerts no tenen límit.
rule-every-letter = Es poden provar totes les lletres de la a a la z en una mateixa partida.
rule-after-ignored = Després d'un intent que no imprimeix res, la línia següent és un intent com qualsevol altre: pot ser { $token }, una majúscula o un altre que no imprimeix res.
rule-loss-after-win = Guanyar una partida no fa guanyar la següent: si el jugador s'hi rendeix, acaba amb "{ $lost }".
rule-not-a-letter = Un intent d'un sol caràcter que no és una lletra no imprimeix res ni compta com a errada.
rule-spaced-guess = Un intent és una línia sencera, de manera que dues lletres separades per un espai no imprimeixen res ni compten com a errada.
rule-accents = El text és UTF-8, i la ç i cada vocal accentuada són una lletra a part.
rule-example = Amb l'entrada de l'exemple del problema, el programa imprimeix la sortida de l'exemple.
rule-mixed-1 = Totes les regles es compleixen alhora, en vint partides de tota mena.
rule-mixed-2 = Totes les regles es compleixen alhora, en vint partides més.

## La línia d'una prova

wrong-answer = resposta incorrecta
answer-differs = el fitxer de resposta no és el que imprimeix el jutge
runtime-error-status = error d'execució: ha acabat amb el codi { $status }
runtime-error-signal = error d'execució: l'ha aturat el senyal { $signal }
runtime-error-limit = error d'execució: necessita més que el límit de { $limit } de l'entorn aïllat
limit-memory = { $size } MiB de memòria
limit-processes = { $count } processos
limit-threads = { $count } fils
time-limit = temps excedit: encara no havia acabat al cap de { $seconds } s
output-limit = sortida excessiva: ha imprès més de { $bytes } bytes
write-limit = sortida excessiva: ha escrit més de { $size } MiB en fitxers, o ha fet més de { $depth } nivells de carpetes
not-run = no s'ha executat: la primera prova ha excedit el temps
blessed-new = resposta escrita a { $path }
blessed-again = resposta reescrita a { $path }

## Una prova defectuosa

cannot-read = no es pot llegir { $path }: { $reason }
cannot-write = no es pot escriure { $path }: { $reason }
input-refused = l'entrada no és vàlida: { $reason }
answer-refused = la resposta no és vàlida: { $reason }
answer-is-program = { $path } és un programa i no una resposta; canvia'n el nom, o el de l'entrada
no-answer = no hi ha cap fitxer de resposta; --bless escriu { $path }
protected-answer = és la resposta d'una prova
protected-shared-answer = també és la resposta d'una altra entrada o d'un altre problema
protected-linked-answer = s'hi arriba per un enllaç, i la seva carpeta real té un altre problema; dona a aquesta prova una resposta pròpia, o indica el problema amb --problem
protected-program = forma part de l'ordre
protected-problem = és el fitxer del problema
protected-input = és un enllaç a una entrada
protected-input-content = conté una entrada, que es perdria; mou-lo o esborra'l, i torna a fer --bless
protected-notes = no conté cap partida, i potser són les notes d'algú; si no ho són, esborra'l i torna a fer --bless
bad-test = la prova { $name } és defectuosa (BAD): { $reason }

## La regla i la seva entrada

broken-rule = regla: { $sentence }
input-one-case = entrada: 1 cas, amb la paraula "{ $word }" i els intents { $guesses }
input-cases = entrada: { $count } casos
input-case = el cas { $case } té la paraula "{ $word }" i els intents { $guesses }

## On difereix una sortida

at-guess = cas { $case } "{ $word }", { $counted ->
        [lines] intent '{ $guess }' (línia { $line })
       *[guesses] intent número { $number }, '{ $guess }'
    }, { $event ->
        [surrender] el jugador es rendeix
        [win] l'encert que fa guanyar
        [hit] un encert (errades fins ara: { $misses } de { $limit })
       *[miss] errada { $misses } de { $limit }
    }:
after-ignored = cas { $case } "{ $word }", després de { $guesses }:
ignored-guess = { $counted ->
        [lines] l'intent '{ $guess }' (línia { $line })
       *[guesses] l'intent número { $number }, '{ $guess }'
    }, { $reason ->
        [repeat] que ja s'havia provat
        [several] que té més d'una lletra
       *[other] que no és una lletra
    }
after-last-case = després de l'últim cas:
at-answer-line = línia { $line } de la resposta:
input-place = entrada: { $place }
answer-place = resposta: { $place }
answer-is-utf16 = la resposta comença amb la marca d'ordre de bytes d'UTF-16
output-is-utf16 = la sortida comença amb la marca d'ordre de bytes d'UTF-16
joel-too-large = el JO-EL rebutja una sortida de més de 10.000.000 de bytes
joel-not-utf8 = el JO-EL rebutja una sortida que no sigui UTF-8
joel-spacing = només canvien els espais en blanc, però d'una manera que el JO-EL no perdona
column-expected = esperat
column-actual = obtingut
column-answer-file = fitxer de resposta
column-judge = jutge
row-end = (final)
row-blank = (línia en blanc)

## Què hi falla

wrong-mask = surt { $shown } en lloc de { $due }
wrong-parts = el ninot té { $shown ->
        [one] 1 part
       *[other] { $shown } parts
    } i n'hauria de tenir { $due }
hit-adds-no-part = { $sentence }: un encert no hi afegeix cap part
wrong-figure = la forca no està dibuixada com cal
win-is-due = aquesta partida s'ha guanyat, així que has d'imprimir "{ $text }"
loss-is-due = aquesta partida s'ha perdut, així que has d'imprimir "{ $text }"
same-words = el programa diu el mateix quan es guanya i quan es perd
game-goes-on = aquí la partida no s'ha acabat, així que has d'imprimir la paraula i la forca
last-frame-is-due = aquest intent acaba la partida: imprimeix la paraula i la forca abans del missatge final
lost-too-soon = el programa ha donat la partida per perduda, amb { $misses ->
        [one] 1 errada
       *[other] { $misses } errades
    } de { $limit }
game-is-over = aquí la partida s'ha acabat, així que has d'imprimir el missatge final
ends-early = la sortida s'acaba abans d'hora
nothing-printed = el programa no ha imprès res
stopped-and-may-be-lost = hem hagut d'aturar el programa, i potser s'ha perdut el final de la sortida
crashed-and-may-be-lost = el programa s'ha aturat de cop, i potser s'ha perdut el final de la sortida
goes-on = el programa imprimeix més línies del compte
line-should-be = la línia marcada hauria de ser "{ $line }"
line-should-be-left = la línia marcada hauria de ser la de l'esquerra
misled-by-form = una línia que no és del joc impedeix seguir-lo aquí: imprimeix només les paraules, les forques i els missatges finals
must-be-ignored = { $count ->
        [one] aquest intent no ha d'imprimir res ni canviar res
       *[other] aquests intents no han d'imprimir res ni canviar res
    }
or-next-guess = { $sentence }; si això ja es compleix, l'error és en el que ve després
answer-is-not-the-judges = el fitxer de resposta no coincideix amb el que imprimeix el jutge integrat, i potser l'error és del fitxer
only-one-has = només la línia { $side ->
        [expected] esperada
        [actual] obtinguda
        [answer] del fitxer de resposta
       *[judge] del jutge
    } { $feature ->
        [mark] comença amb una marca d'ordre de bytes
        [bytes] té bytes que no són UTF-8
        [cr] acaba en un retorn de carro (CR)
       *[newline] acaba en un salt de línia
    }
blanks = { $blank ->
        [space] espais
        [tab] tabuladors
       *[other] salts de pàgina
    } { $edge ->
        [leading] al principi de la línia
       *[trailing] al final de la línia
    }: { $left } { $expected }, { $right } { $actual }
accent-stored-apart = les lletres són les mateixes, però una de les línies desa un accent separat de la seva lletra
letter-case = només canvien les majúscules i les minúscules
added-at-end = al final de la línia sobra "{ $text }"
missing-at-end = al final de la línia falta "{ $text }"
look-alike = aquests caràcters són diferents: { $left } { $expected }, { $right } { $actual }
white-line-counts = el JO-EL se salta una línia buida, però no una que tingui espais
input-ran-out = després s'ha acabat l'entrada, però abans hi ha la diferència de dalt: arregla-la
input-probably-ran-out = després el programa ha fallat, segurament perquè s'ha acabat l'entrada, però abans hi ha la diferència de dalt: arregla-la
endless-loop = segurament hi ha un bucle que no s'acaba mai, com ara un que fa voltes sense llegir cap línia
signal-in-cpp = en C++, un error així sol venir d'un índex fora de rang, o d'una funció que acaba sense el seu return
case-is-skipped = el bucle dels casos ha de fer una volta quan el nombre de casos és 1
program-error = l'error del programa (la sortida d'error no compta com a sortida):
stderr-ends-with = la sortida d'error, que no compta com a sortida, acaba així:

## Causes

cause-no-output = ha fallat sense imprimir res: arregla primer aquest error
cause-prompt = la sortida conté text teu, com ara "{ $words }": treu totes les preguntes i tots els missatges
cause-spaced-word = la paraula té espais entre les lletres: imprimeix-la sense espais
cause-frame-before-guess = mostres la paraula abans del primer intent: primer llegeix un intent i comprova'l, i després imprimeix
cause-count-as-word = has llegit la primera línia com si fos la paraula, però és el nombre de casos: llegeix primer aquest nombre
cause-empty-word = la paraula s'ha llegit buida: { $language ->
        [java] crida nextLine() un cop després de nextInt(), per saltar-te la resta de la línia
        [kotlin] crida nextLine() un cop després de nextInt(), per saltar-te la resta de la línia
       *[other] després del nombre de casos, salta't la resta de la línia
    }
cause-fails-at-end = totes les partides són correctes, i després el programa falla: ha d'acabar amb el codi 0
reads-after-last-case = totes les partides són correctes, i després el programa falla: després de l'últim cas no llegeixis res més i acaba amb el codi 0
cause-reads-on = l'intent '{ $guess }' havia d'acabar la partida, però el programa ha continuat llegint fins a esgotar l'entrada: l'error és a la condició que acaba la partida, no a la línia que llegeix
cause-own-word = el programa juga amb una paraula que tria ell mateix: llegeix de l'entrada la paraula de cada cas
cause-several-gallows = sota la paraula surt més d'una forca: { $language ->
        [java] si fas servir un switch, acaba cada case amb break
        [c] si fas servir un switch, acaba cada case amb break
       *[other] imprimeix només la de les errades que hi ha fins ara
    }
cause-no-line-break = dues línies surten enganxades: { $language ->
        [java] acaba cadascuna amb un salt de línia, amb println i no amb print
        [kotlin] acaba cadascuna amb un salt de línia, amb println i no amb print
       *[other] acaba cadascuna amb un salt de línia
    }
cause-escape-codes = el programa esborra la pantalla o hi posa colors: imprimeix només text
cause-array-printed = la paraula surt com un array o una llista: primer ajunta les lletres en una sola cadena de text
cause-unfilled-mask = una lletra amagada surt com a null o com un caràcter buit: primer posa un _ a cada posició de la paraula amagada
cause-no-last-frame = l'intent que acaba la partida només imprimeix el missatge final: imprimeix primer la paraula i la forca
cause-none-printed = imprimeixes el resultat d'una funció que no retorna res: { $language ->
        [python] escriu dibuixa(), i no print(dibuixa())
        [kotlin] escriu dibuixa(), i no println(dibuixa())
       *[other] només l'has de cridar
    }
cause-string-equality = compares l'intent amb "{ $token }" amb == o !=, que no comparen textos: fes servir { $language ->
        [c] strcmp
       *[java] equals
    }
cause-text-or-number = input() dona un text, que mai no és igual al nombre { $token }: compara'l amb "{ $token }", entre cometes
cause-second-scanner = el primer Scanner o BufferedReader s'endú tota l'entrada, i no en deixa { $language ->
        [kotlin] per a un segon ni per a readln()
       *[java] per a un segon
    }: crea'n un de sol, fora de qualsevol bucle o funció auxiliar, i llegeix-ho tot amb aquest
cause-console = System.console() només funciona quan algú escriu al teclat, i un jutge no ho fa: llegeix amb un sol Scanner sobre System.in
cause-sleep = el programa crida sleep, i les esperes li esgoten el temps: treu-les
cause-window = el programa fa servir una finestra, que un jutge no pot veure: llegeix de l'entrada estàndard i imprimeix a la sortida estàndard
cause-line-continuation = una \ al final d'una línia del teu dibuix l'enganxa a la següent: escriu \\
cause-data-file = el programa obre un fitxer de dades, però només es fa servir el codi font, aquí i al JO-EL: posa'n el contingut dins del programa

## Una execució sencera

game-right-then-fails = El joc funciona, però després el programa falla.
game-right-text-wrong = El joc funciona, però el text no és exacte.
own-closings = Acabes la partida amb un missatge teu. Has d'imprimir "{ $won }" quan es guanya, i "{ $lost }" quan es perd.
only-text-differs = el joc funciona, però el text no és exacte
game-wrong-too = més endavant, el joc també falla:
joel-forgives = El corrector per defecte del JO-EL acceptaria aquesta sortida (--compare joel).
more-failures = { $count ->
        [one] Falla 1 prova més, probablement pel mateix motiu.
       *[other] Fallen { $count } proves més, probablement pel mateix motiu.
    }
more-broken-rules = { $count ->
        [one] Hi ha 1 regla més que no es compleix; la veuràs quan arreglis aquestes.
       *[other] Hi ha { $count } regles més que no es compleixen; les veuràs quan arreglis aquestes.
    }
others-not-run = La primera prova ha excedit el temps, i per això les altres { $count } són TLE sense haver-se executat.
all-rules-hold = El programa compleix totes les regles.
failed-tests = Han fallat:
so-many-more = i { $count } més
totals = { $passed ->
        [one] 1 prova superada
       *[other] { $passed } proves superades
    }, { $failed ->
        [one] 1 fallida
       *[other] { $failed } fallides
    }
not-byte-exact = { $count ->
        [one] 1 prova s'ha superat sense ser idèntica
       *[other] { $count } proves s'han superat sense ser idèntiques
    } byte a byte; --compare exact mostra la diferència
bless-advice = si el jutge té raó, aquesta ordre desa el que imprimeix com a respostes:
answers-have-cr = { $path } té retorns de carro, que l'autocrlf de Git afegeix en fer checkout; llavors --bless no deixa res per al commit. Primer fes commit d'aquesta línia a .gitattributes:
answers-stripped = a { $path } hi falten els espais finals de la forca. Si els treu un hook o un editor, també desfarà el --bless: exclou-ne aquesta carpeta, o escriu-hi un hangman.toml amb `padding = false`
judge-supplied-answer = no hi ha fitxer de resposta, i l'ha donada el jutge integrat
judge-refuses = el jutge integrat rebutja aquesta entrada: { $reason }
answer-too-large = el JO-EL rebutja una sortida de més de 10.000.000 de bytes, com aquesta resposta

## Notes i avisos

note = nota: { $text }
warning = avís: { $text }
and-more = { $list } i { $count } més
using-problem = es fa servir el problema de { $path }
variant-not-used = aquestes són les regles del JO-EL; per a la variant d'aquesta carpeta, afegeix --problem { $path }
variant-here = { $path } defineix una variant del problema, i l'ordre no l'indica. Per al problema del JO-EL, dona un fitxer buit a --problem. Per a la variant, escriu:
unused-files = aquests fitxers tenen nom d'entrada o de resposta, però no s'han fet servir: { $files }
unused-inputs = aquests fitxers contenen una entrada, però no s'han fet servir: { $files }. Fes-ne proves o, si els guardes expressament, mou-los a una carpeta oculta
unused-links = aquests enllaços no porten enlloc, i per això no es fan les proves que hi pogués haver: { $files }
unused-folders = aquestes carpetes són buides, com un submòdul que encara no s'ha baixat, i per això no es fan les proves que hi hagués d'haver: { $files }. Si alguna és buida expressament, posa-hi un .gitkeep
unused-denied = --deny-unused: cap prova no fa servir { $files }; recupera el que falta o corregeix-ne el nom, o esborra el que sobra
namesakes = { $input } no té resposta; si és { $files }, canvia-li el nom a { $answer }
answers-differ-judge = les respostes { $files } són diferents; es fa servir { $chosen }, que coincideix amb el jutge integrat
answers-differ-first = les respostes { $files } són diferents; es fa servir { $chosen }, la primera, perquè cap no coincideix amb el jutge integrat
test-input-refused = prova { $name }: el jutge integrat en rebutja l'entrada: { $reason }
test-no-answer = prova { $name }: no hi ha fitxer de resposta, i la dona el jutge integrat
test-answer-differs = prova { $name }: la resposta no és la que imprimeix el jutge integrat; `hangman check` mostra la diferència
test-line-warning = prova { $name }: { $text }
own-tests-grading = amb --tests, cada prova val un punt, i els comentaris no expliquen cap regla
encoded-file = { $path } { $encoding ->
        [UTF-8] comença amb una marca d'ordre de bytes
       *[other] està en { $encoding }
    }. Un jutge en línia passa els bytes d'un fitxer tal com són, de manera que allà cap programa no superaria aquesta prova; `hangman export DIR --tests PATH` en fa còpies netes
round-failed = ha fallat la ronda { $round }, amb --seed { $seed }; se n'està reduint l'entrada
shrinking-stopped = la reducció s'ha aturat al cap d'un minut; potser també falla una entrada més petita
rounds-passed = { $rounds ->
        [one] s'ha superat 1 ronda d'1
       *[other] s'han superat { $rounds } rondes de { $rounds }
    }, amb --seed { $seed }

## Una ordre que no es pot executar

cannot-start = no es pot executar { $program }: { $reason }
cannot-start-try = no es pot executar { $program }: { $reason }. Prova:
mistake-quoted-whole = si poses tota l'ordre entre cometes, es llegeix com el nom d'un sol fitxer
mistake-redirection = no hi ha cap intèrpret d'ordres que entengui <, i hangman ja dona l'entrada al programa
mistake-jar = un jar s'executa amb Java
mistake-class = una classe s'executa amb Java
mistake-no-shebang = no està compilat ni té cap línia #! amb el seu intèrpret, així que l'has de posar al davant
mistake-missing-interpreter = la línia #! demana { $path }, que no existeix
mistake-no-dot-slash = un programa d'aquesta carpeta necessita ./ davant del nom
mistake-crlf-shebang = la línia #! acaba en CRLF, tal com la desa Windows
mistake-no-run-bit = no té permís d'execució
dashes-no-test = { $path } no és una prova. Si és el programa que vols provar, posa-hi -- al davant. Prova:
dashes-project = si aquesta carpeta és el projecte que vols provar, posa-hi -- al davant. Prova:
dashes-missing = { $path } no és cap fitxer ni cap carpeta. Si és el programa que vols provar, posa-hi -- al davant. Prova:
option-after-dashes = { $option } va després de --, i per això el rep el teu programa: si és per a hangman, escriu-lo just després de `hangman { $subcommand }`
judge-given-program = per provar el teu programa, escriu `{ $command }`
judge-given-tests = per comprovar les proves d'aquesta carpeta, escriu `{ $command }`
no-such-source = { $path } no existeix; escriu el nom d'un dels fitxers de codi que hi ha: { $files }
no-such-source-or-other = { $path } no existeix, i en aquella carpeta no hi ha cap fitxer de codi: ves a la carpeta del teu projecte i escriu `hangman check -- .`
nothing-to-check = digues què vols provar: escriu `hangman check -- Main.java` amb el nom del teu programa, o `hangman check CARPETA` per a una carpeta de proves
nothing-after-dashes = no hi ha res després del --: posa-hi el programa que vols provar, o treu el --. Si hi ha una variable, és buida

## Un camí que no es pot fer servir

no-tests = no hi ha cap prova a { $paths }: cal un fitxer NOM.in, o una entrada amb la seva resposta
unmatched-wildcard = cap fitxer no coincideix amb { $path }
too-many-links = s'arriba a la carpeta { $path } més de { $limit } vegades per enllaços que porten a altres enllaços; treu-ne algun, o indica només les carpetes que tenen proves
cannot-read-class = no es pot llegir la carpeta o el zip { $path }
no-submissions = no hi ha cap tramesa a { $path }
class-is = la classe és { $path }
class-unused = no es fa servir com a tramesa: { $files }
class-several = hi ha més d'una baixada del Moodle; indica'n només una a mark: { $files }
class-or-pupil = { $path } sembla la baixada del Moodle, però al costat hi pot haver feina d'alumnes, a { $files }. Si és la baixada, indica aquest camí a mark. Si l'ha lliurat un alumne, treu-lo d'aquí i revisa'l tu
class-of-one = { $path } es corregeix com un sol alumne. Si conté tota una classe, indica aquest camí a mark
class-of-one-zipped = { $path } es corregeix com un sol alumne. Si conté tota una classe, descomprimeix el zip i indica a mark el que en surt
output-inside-class = --out ha de quedar fora de { $path }, que no es modifica mai
cannot-write-folder = no es pot escriure a { $path }
folder-not-empty = no es pot escriure a { $path }: la carpeta no és buida, sinó que conté { $files }
cannot-write-report = no es pot escriure l'informe { $path }: { $reason }
report-extension = el nom ha d'acabar en .json o .xml
report-is-other-file = aquest fitxer no és un informe de hangman, i per això no es toca; tria un altre nom, o esborra'l

## Una tramesa

program-is = el programa és { $path }
cannot-build = no es pot compilar { $path }: { $reason }
cannot-test = no es pot provar { $path }: { $reason }
compiler-rejects = el compilador hi troba errors
compiler-too-slow = el compilador encara no havia acabat al cap de { $seconds } s
compiler-past-limit = el compilador necessita més que el límit de { $limit }
compiler-wrote-too-much = la compilació ocupa més de { $size } MiB en fitxers, o té més de { $depth } nivells de carpetes
no-main-class = cap classe no té un `public static void main(String[] args)`
no-libraries = les biblioteques com { $path } no es fan servir, ni aquí ni al JO-EL
name-the-folder = si el que falta és en un altre lloc del projecte, indica la carpeta del projecte en lloc d'aquest fitxer
no-source = no hi ha cap fitxer de codi font
other-archive = { $path } és un arxiu comprimit que hangman no obre: descomprimeix-lo, o lliura un zip normal
other-language = { $path } està escrit en { $language }, que hangman no compila: compila'l tu, i dona a `hangman check` l'ordre que l'executa
other-online-text = la resposta s'ha escrit al Moodle com a text en línia: desa-la en un fitxer de codi font
other-notebook = { $path } és un quadern: desa'l com a fitxer .py, i lliura aquest fitxer
other-document = { $path } és un document o una imatge: lliura el fitxer de codi font
other-compiled = { $path } ja està compilat: lliura'n el codi font
other-unknown = no hi ha cap fitxer de codi font, només altres fitxers com ara { $path }
broken-zip = { $path } està malmès o no és un zip ({ $reason }): torna'l a fer
locked-zip = { $path } té contrasenya: torna'l a crear sense contrasenya
too-many-entries = supera el límit de { $limit } fitxers i carpetes
file-too-large = { $path } supera el límit de { $size } MiB
sources-too-large = el codi font supera el límit de { $size } MiB
untried = cap dels programes provats no funciona, i { $count ->
        [one] n'ha quedat 1 per provar
       *[other] n'han quedat { $count } per provar
    }
likely-untried = no s'ha arribat a provar, i potser és el programa bo: { $files }
likely-unbuilt = { $path } potser és el programa bo, i aquest ordinador no el pot compilar: { $reason }
other-versions = hi ha més d'una versió, i compta la millor; el joc de la primera prova també funciona a: { $files }
unopened-archives = no s'ha pogut obrir, i potser conté una versió més nova: { $files }

## Un problema de l'ordinador

missing-jdk = Java necessita javac, que no és al PATH, ni a JAVA_HOME, ni a .jdks de la teva carpeta personal: instal·la un JDK des de https://adoptium.net, o fes que IntelliJ en baixi un
missing-tool = { $language } necessita { $tools }, que no està instal·lat o no és al PATH
needs-newer-jdk = aquest main, o l'ús de IO, necessita un Java més nou que el d'aquest ordinador: instal·la el JDK 25 o un de posterior, o escriu `public static void main(String[] args)` dins d'una public class i fes servir System.out
temp-folder = no es pot fer servir la carpeta temporal d'aquest ordinador: { $reason }
machine-broken = el problema és d'aquest ordinador, on també falla un programa correcte en { $language }: { $message }
machine-sandbox = el problema és d'aquest ordinador, on el { $language } només funciona fora de l'entorn aïllat; instal·la'l amb els paquets del sistema, o consulta --no-sandbox. A dins falla un programa que sabem que és correcte: { $message }
machine-environment = el problema és d'aquest ordinador, on el { $language } necessita les teves variables d'entorn, i mark no en passa cap; posa el compilador de debò al principi del PATH, en lloc de cap script que el cridi. Sense aquestes variables falla un programa que sabem que és correcte: { $message }
no-sandbox = mark executa el programa de cada alumne en un entorn aïllat, i aquest ordinador no en té: { $reason }
    Fes una d'aquestes coses:
    - A Windows, executa mark a WSL 2.
    - Executa mark en un contenidor de Linux. Si tampoc no té entorn aïllat, afegeix-hi --no-sandbox a dins.
    - Si confies en tota la classe, afegeix --no-sandbox. Els seus programes tindran els teus permisos, els teus fitxers i la teva xarxa.
sandbox-needs-linux = cal Linux, en x86-64 o ARM64
sandbox-refused = cal Linux 5.13 o posterior, amb Landlock i seccomp ({ $reason })

## El que el JO-EL rebutjarà

joel-public-class = el JO-EL executa la primera public class del fitxer: posa el main dins d'una public class, i fes que aquesta classe sigui la primera
joel-bare-exit = al JO-EL no existeixen exit() ni quit(): escriu import sys i crida sys.exit()
joel-coding-line = el JO-EL rebutja una línia coding que no sigui utf-8: esborra aquesta línia
joel-several-files = el JO-EL accepta un sol fitxer, i aquest programa en fa servir més: posa-ho tot en un
joel-too-long = el JO-EL accepta 65.536 caràcters com a màxim: escurça el fitxer
joel-comment = el JO-EL llegeix malament un comentari d'aquest fitxer, i no el podrà compilar: escriu // * en lloc de //*, i treu la paraula package dels comentaris

## Els comentaris per a un alumne

# Si aquí hi ha una coma, grades.csv separa les cel·les amb punt i coma.
decimal = { $whole },{ $tenths }
feedback-file = Fitxer: { $path }
feedback-grade = Qualificació: { $grade } sobre 10
feedback-provisional-grade = Qualificació provisional: { $grade } sobre 10
feedback-no-grade = Les proves no donen cap qualificació.
feedback-automatic = Aquest comentari és automàtic.
feedback-automatic-on = Aquest comentari és automàtic, i és sobre la versió tramesa el { $date }.
feedback-points = Has obtingut { $points ->
        [one] 1 punt
       *[other] { $points } punts
    } { $all ->
        [1] d'1
        [11] d'11
       *[other] de { $all }
    }.
feedback-game-penalty = Perds un 10% perquè el joc falla en alguna prova.
feedback-form-penalty = Perds un 10% perquè la sortida o el final no són exactes.
feedback-how-points-are-won = Una prova dona els seus punts si el joc hi funciona.
feedback-totals = Joc correcte en { $playing }/{ $tests } proves.
feedback-all-pass = El programa supera totes les proves ({ $tests }/{ $tests }).
feedback-mend = Arregla primer: { $mistake }
feedback-rule = Regla que encara no compleixes: { $rule }
feedback-mend-text = el text no és exactament l'esperat
feedback-mend-test = la prova { $test }.
feedback-not-built = El programa no es pot compilar. Arregla el primer error de sota.
feedback-not-tested = No s'ha pogut provar: { $reason }
feedback-machine = No s'ha provat, perquè l'ordinador que corregeix no l'ha pogut compilar ni executar.
feedback-unbuilt = { $path } potser és el programa bo, i l'ordinador que corregeix no l'ha pogut compilar
feedback-sandbox = Durant la correcció, un programa només pot escriure a la carpeta actual i al costat del seu codi. No pot fer servir altres fitxers, la xarxa ni altres processos, i potser el teu falla per això.
feedback-shortage = Potser el programa ha fallat per manca de memòria, d'espai al disc, de fils o de fitxers oberts.
# mark busca aquest títol als comentaris d'execucions anteriors: no el canviïs.
comment-earlier = Comentari anterior:

## Una classe

column-name = nom
column-id = id
column-grade = qualificació
column-program = programa
column-review = revisió
class-most-broken = El que falla més, i a quants alumnes:
class-joel-forgives = { $count ->
        [one] 1 alumne ha perdut
       *[other] { $count } alumnes han perdut
    } un 10% per una diferència que el JO-EL perdonaria; --compare joel també la perdona.
class-review = Convé que revisis aquestes trameses:
class-variant = La classe tenia una variant del problema? Dels { $playing } alumnes que fan bé la primera prova, { $count } fallen { $rule ->
        [surrender] en el codi per rendir-se
       *[other] en el nombre d'errades
    }. Per això cap qualificació no és segura, i no hi ha res a punt per pujar. Si hi havia una variant, torna a corregir amb --problem i el seu fitxer. Si el problema era el del JO-EL, confirma-ho amb --problem i un fitxer buit.
review-first-test = el joc ja falla a la primera prova, i potser és per culpa d'una sola línia
review-first-cause = el joc ja falla a la primera prova, i el comentari comença així: { $cause }
review-stderr = falla la prova { $test }, on ha escrit "{ $line }" a la sortida d'error
review-exception = s'atura amb un error a la prova { $test }: "{ $line }"
review-crash = a la prova { $test }, { $ending }
review-crash-after = a la prova { $test }, { $ending }, després d'escriure "{ $line }"
review-sleep = se li acaba el temps a la prova { $test }, i crida sleep, així que potser només és lent
review-refusal = potser falla per culpa de l'entorn aïllat, perquè ha imprès "{ $line }"
review-limit = potser falla per culpa de l'entorn aïllat, que només permet { $limit }
review-outside = potser falla per culpa de l'entorn aïllat, perquè al codi hi surt "{ $name }"
review-shortage = potser falla per manca de recursos de l'ordinador o per un límit de la correcció: fins i tot sense cap altre programa en marxa ha imprès "{ $line }"
review-slow-build = una compilació ha esgotat el temps, fins i tot sense cap altre programa en marxa
review-own-win = el seu missatge "{ $words }" s'ha entès com a partida guanyada
review-own-loss = el seu missatge "{ $words }" s'ha entès com a partida perduda
review-wins-early = no imprimeix l'última paraula i forca quan es guanya, i potser dona la partida per guanyada una lletra abans d'hora
review-lines-too-many = a la prova { $test }, el joc només falla perquè hi sobren línies, que potser són un adorn; la primera és "{ $line }"
review-disputed-answer = falla la prova { $test }, que el jutge integrat també falla, i per això l'error pot ser de la prova
review-variant = potser la classe tenia una variant del problema
class-totals = Trameses amb qualificació a grades.csv: { $graded } de { $all }. Qualificacions segures: { $sure }.
class-files = grades.csv, marks.csv i feedback/ són a { $path }
class-upload = Puja { $path } al Moodle.
class-upload-count = El Moodle hauria d'indicar com a mínim { $count ->
        [one] 1 qualificació actualitzada
       *[other] { $count } qualificacions actualitzades
    }. Si n'indica menys, torna a baixar els dos fitxers i torna a corregir.
class-upload-age = Comptem que vas fer les baixades fa { $time }. El Moodle se salta les files que han canviat des d'aleshores, i sobreescriu les que van canviar abans. Si són més antigues, torna-les a fer totes dues.
class-nothing-to-upload = No hi ha res per pujar: { $path } només té la capçalera.
minutes = { $count ->
        [one] 1 minut
       *[other] { $count } minuts
    }
hours = { $count } hores

## El full de qualificacions del Moodle

worksheet-no-column = a la primera fila hi falta la columna { $column }: baixa el full de qualificacions amb el Moodle en anglès, català o castellà
worksheet-scale = la tasca es qualifica amb una escala de paraules, i per això hi falta la columna Qualificació màxima (Calificación máxima, Maximum grade): fes que es qualifiqui amb punts
worksheet-bad-maximum = línia { $line }: la qualificació màxima ha de ser un nombre, i és "{ $found }"
worksheet-long-row = línia { $line }: aquesta fila té més cel·les que la capçalera
downloads-apart = { $class } es va desar { $time } abans que { $sheet }: o hi pot faltar feina posterior, o el full s'ha copiat o s'ha tornat a desar. Torna a baixar les trameses i el full, i indica els fitxers allà on són
worksheet-no-comments = El full no té cap columna de comentaris, i per això no en porta. Activa "Comentaris de retroacció" a la tasca per tenir-la.
worksheet-graded = Aquestes files reben una qualificació:
worksheet-replaced = Aquestes reben la nostra qualificació i el comentari, tal com demana --replace:
worksheet-only-feedback = Aquestes reben un comentari sense qualificació, perquè les has de revisar:
worksheet-listed = No es pugen, perquè les has de revisar:
worksheet-draft = No es pugen, perquè són esborranys:
worksheet-has-comment = No es pugen, perquè tenen un comentari que no és nostre:
worksheet-locked = No es pugen, perquè tenen la qualificació blocada, o rectificada al llibre de qualificacions. Per canviar-ne una, desfés-ho al Moodle, i torna a baixar les trameses i el full:
worksheet-nothing-to-give = No es pugen malgrat --replace, perquè no s'han pogut provar:
worksheet-class-in-doubt = No es pugen, fins que --problem digui quin problema tenia la classe:
worksheet-already-graded = No es pugen, perquè ja tenen qualificació (la nostra va entre parèntesis):
worksheet-ambiguous = No es pugen, perquè hi ha dos noms massa semblants per saber quina tramesa és la seva:
worksheet-no-submission = No es pugen, perquè no se'ls ha pogut assignar cap tramesa:
worksheet-unmatched = Aquestes trameses no van a cap fila, i n'has d'introduir tu la qualificació al Moodle:
worksheet-had-comment = Aquestes files tenien un altre comentari. Se'n conserva el text, a sota del nou:
worksheet-other-grade = No es pugen, perquè ja tenen una altra qualificació (la del Moodle -> la nostra):
worksheet-not-sure = { $grade }, no és segura
worksheet-of-draft = { $grade }, d'un esborrany
worksheet-no-grade-of-ours = no en tenim qualificació
worksheet-how-to-replace = Les nostres qualificacions van entre parèntesis. Per pujar-ne una igualment, primer torna a baixar les trameses i el full, i després torna a corregir amb l'opció que hi ha al costat del nom. Si hi ha un comentari teu, perdrà els enllaços i les llistes.
replace-no-row = --replace "{ $who }": cap fila del full no té aquest nom ni aquest número
replace-several = --replace "{ $who }": hi encaixen diverses files; posa el número de la primera columna de la fila
replace-no-group = --replace "{ $who }": aquesta tasca és en grups; posa un nom que encaixi amb un sol grup, i no un número ni el nom d'un alumne
replace-locked = --replace "{ $who }": { $name } té la qualificació blocada, o rectificada al llibre de qualificacions; desfés-ho al Moodle, i torna a baixar les trameses i el full

## L'enunciat, en Markdown. Una variable sola en una línia és un bloc sagnat.

statement-title = El penjat
statement-drawing =
    { $misses ->
        [0] Sense cap errada
        [one] Amb 1 errada
       *[other] Amb { $misses } errades
    }:

    { $drawing }
statement =
    # { $title }

    Escriu un programa que dirigeixi unes partides del joc del penjat. A cada partida hi ha una paraula secreta, i el jugador en va provant les lletres d'una en una. { $misses ->
        [1] Amb la primera errada es perd la partida.
        [6] Cada errada dibuixa una part més d'un ninot a la forca. L'errada número 6 completa el ninot i fa perdre la partida.
       *[other] Cada errada dibuixa una part més d'un ninot a la forca, i l'errada número { $misses } fa perdre la partida.
    }

    ## Entrada

    La primera línia és el nombre de casos, que pot tenir més d'una xifra. Cada cas és una partida: una línia amb la paraula secreta i, després, un intent per línia fins que la partida s'acaba. La línia següent ja és la paraula del cas següent.

    Una paraula pot ser llarga i pot tenir lletres repetides. { $accents ->
        [yes] El text és UTF-8. Les lletres són les de la a a la z, la ç, la ñ i les accentuades, i cadascuna és una lletra a part: la a no destapa la à.
       *[no] Les lletres van de la a a la z, sense accents ni ç, i es poden provar totes.
    }{ $marks ->
        [yes] {" "}Una paraula també pot contenir els signes `·`, `-` i `'`, que es veuen des del principi.
       *[no] {""}
    }

    El jugador es pot rendir en qualsevol moment, fins i tot al primer intent, escrivint exactament això:

    { $token }

    ## Regles

    - Cada partida comença sense cap lletra provada i amb la forca buida.
    - Una majúscula val com la seva minúscula, tant a la paraula com als intents.
    - Una lletra nova que és a la paraula és un **encert**. Es destapa a tot arreu on surt, i la forca es queda com estava. Els encerts no tenen límit.
    - Una lletra nova que no és a la paraula és una **errada**, i afegeix una part al ninot. Fins que no arriba l'errada número { $misses }, encara es pot guanyar.
    - Una lletra que ja s'ha provat en aquesta partida, encertada o fallada, en majúscula o en minúscula, no imprimeix res ni compta com a errada.
    - { $symbols ->
        [yes] Qualsevol altre intent tampoc no imprimeix res ni compta com a errada: més d'una lletra, la paraula sencera, un nombre o un caràcter que no és una lletra. Un intent és una línia sencera, de manera que dues lletres separades per un espai tampoc no compten.
       *[no] Qualsevol altre intent de més d'un caràcter tampoc no imprimeix res ni compta com a errada, encara que sigui la paraula sencera o un nombre.
    }

    ## Sortida

    Després de cada encert i de cada errada, encara que acabin la partida, imprimeix la paraula en minúscules, amb `_` a cada lletra amagada i sense espais. A sota, imprimeix la forca amb les errades que hi ha fins llavors.

    Quan no queda cap lletra amagada, la partida s'ha guanyat. Després de la paraula i la forca, imprimeix:

    { $won }

    Amb l'errada número { $misses }, la partida s'ha perdut. Després de la paraula i la forca, imprimeix:

    { $lost }

    Si el jugador es rendeix, no imprimeixis la paraula ni la forca. Imprimeix només:

    { $lost }

    Acabi com acabi una partida, continua amb el cas següent, i acaba el programa després de l'últim. No imprimeixis res més: ni preguntes, ni línies en blanc, ni res abans del primer intent. Els espais al final d'una línia no compten.

    ## La forca

    { $drawings }

    ## Exemple d'entrada

    { $input }

    ## Exemple de sortida

    { $output }
