# Lo que dicen check, stress y mark, y el enunciado que escribe export, en español.
# La sintaxis es la de Fluent: https://projectfluent.org
# Escribe para un alumno de dieciséis años, de tú. No cambies ninguna { $variable } ni ninguna [clave].

## Las reglas

rule-win = Cada letra acertada imprime la palabra, con _ en las letras ocultas, y la horca; la última añade "{ $won }".
rule-double-letter = Una letra acertada se descubre en todos los sitios donde aparece en la palabra.
rule-capital-word = Una palabra en mayúsculas se juega y se imprime en minúsculas.
rule-capital-guess = Un intento en mayúscula cuenta igual que en minúscula.
rule-gallows = Cada fallo imprime la palabra y la horca, con una parte más del muñeco, y un acierto deja el muñeco como estaba.
rule-last-chance = La partida no se pierde hasta el fallo número { $misses }. Con menos fallos, todavía se puede ganar.
rule-hanged = El fallo número { $misses } imprime la palabra y la horca, y después "{ $lost }".
rule-surrender = El intento { $token } imprime "{ $lost }", sin la palabra ni la horca.
rule-surrender-at-once = { $token } también sirve para rendirse en el primer intento de una partida.
rule-repeated-hit = Una letra acertada que se repite no imprime nada ni cuenta como fallo.
rule-repeated-miss = Una letra fallada que se repite no imprime nada ni vuelve a contar como fallo.
rule-repeated-capital = Una letra que ya se ha probado sigue siendo repetida aunque se escriba en mayúscula.
rule-several-letters = Un intento de varias letras, aunque sea la palabra entera, no imprime nada ni cuenta como fallo.
rule-other-number = Solo { $token } sirve para rendirse: cualquier otro número de varias cifras no imprime nada ni cuenta como fallo.
rule-next-case = La primera línea es el número de casos. Los intentos de una palabra van antes de la palabra siguiente: después de ganar, la línea siguiente es una palabra nueva.
rule-fresh-letters = Cada caso empieza sin ninguna letra probada.
rule-fresh-misses = Cada caso empieza con la horca vacía.
rule-after-surrender = { $token } termina la partida, pero no el programa: la línea siguiente es la palabra del próximo caso.
rule-after-hanging = El fallo número { $misses } termina la partida, pero no el programa: la línea siguiente es la palabra del próximo caso.
rule-many-cases = El número de casos puede tener varias cifras, y hay que jugarlos todos.
rule-long-word = Una palabra puede ser larga, y los aciertos no tienen límite.
rule-every-letter = Se pueden probar todas las letras de la a a la z en una misma partida.
rule-after-ignored = Después de un intento que no imprime nada, la línea siguiente es un intento como cualquier otro: puede ser { $token }, una mayúscula u otro que no imprime nada.
rule-loss-after-win = Ganar una partida no hace ganar la siguiente: si el jugador se rinde en ella, termina con "{ $lost }".
rule-not-a-letter = Un intento de un solo carácter que no es una letra no imprime nada ni cuenta como fallo.
rule-spaced-guess = Un intento es una línea entera, así que dos letras separadas por un espacio no imprimen nada ni cuentan como fallo.
rule-accents = El texto es UTF-8, y la ç y cada vocal acentuada son una letra aparte.
rule-example = Con la entrada del ejemplo del problema, el programa imprime la salida del ejemplo.
rule-mixed-1 = Todas las reglas se cumplen a la vez, en veinte partidas de todo tipo.
rule-mixed-2 = Todas las reglas se cumplen a la vez, en veinte partidas más.

## La línea de una prueba

wrong-answer = respuesta incorrecta
answer-differs = el archivo de respuesta no es lo que imprime el juez
runtime-error-status = error de ejecución: ha terminado con el código { $status }
runtime-error-signal = error de ejecución: lo ha parado la señal { $signal }
runtime-error-limit = error de ejecución: necesita más que el límite de { $limit } del entorno aislado
limit-memory = { $size } MiB de memoria
limit-processes = { $count } procesos
limit-threads = { $count } hilos
time-limit = tiempo agotado: aún no había terminado tras { $seconds } s
output-limit = salida excesiva: ha impreso más de { $bytes } bytes
write-limit = salida excesiva: ha escrito más de { $size } MiB en archivos, o ha hecho más de { $depth } niveles de carpetas
not-run = sin ejecutar: la primera prueba ha agotado el tiempo
blessed-new = respuesta escrita en { $path }
blessed-again = respuesta reescrita en { $path }

## Una prueba defectuosa

cannot-read = no se puede leer { $path }: { $reason }
cannot-write = no se puede escribir { $path }: { $reason }
input-refused = la entrada no es válida: { $reason }
answer-refused = la respuesta no es válida: { $reason }
answer-is-program = { $path } es un programa y no una respuesta; cambia su nombre, o el de la entrada
no-answer = no hay ningún archivo de respuesta; --bless escribe { $path }
protected-answer = es la respuesta de una prueba
protected-shared-answer = también es la respuesta de otra entrada o de otro problema
protected-linked-answer = se llega a él por un enlace, y su carpeta real tiene otro problema; dale a esta prueba una respuesta propia, o indica el problema con --problem
protected-program = forma parte de la orden
protected-problem = es el archivo del problema
protected-input = es un enlace a una entrada
protected-input-content = contiene una entrada, que se perdería; muévelo o bórralo, y vuelve a hacer --bless
protected-notes = no contiene ninguna partida, y puede que sean las notas de alguien; si no lo son, bórralo y vuelve a hacer --bless
bad-test = la prueba { $name } es defectuosa (BAD): { $reason }

## La regla y su entrada

broken-rule = regla: { $sentence }
input-one-case = entrada: 1 caso, con la palabra "{ $word }" y los intentos { $guesses }
input-cases = entrada: { $count } casos
input-case = el caso { $case } tiene la palabra "{ $word }" y los intentos { $guesses }

## Dónde difiere una salida

at-guess = caso { $case } "{ $word }", { $counted ->
        [lines] intento '{ $guess }' (línea { $line })
       *[guesses] intento número { $number }, '{ $guess }'
    }, { $event ->
        [surrender] el jugador se rinde
        [win] el acierto que hace ganar
        [hit] un acierto (fallos hasta ahora: { $misses } de { $limit })
       *[miss] fallo { $misses } de { $limit }
    }:
after-ignored = caso { $case } "{ $word }", después { $guesses }:
ignored-guess = { $counted ->
        [lines] del intento '{ $guess }' (línea { $line })
       *[guesses] del intento número { $number }, '{ $guess }'
    }, { $reason ->
        [repeat] que ya se había probado
        [several] que tiene más de una letra
       *[other] que no es una letra
    }
after-last-case = después del último caso:
at-answer-line = línea { $line } de la respuesta:
input-place = entrada: { $place }
answer-place = respuesta: { $place }
answer-is-utf16 = la respuesta empieza con la marca de orden de bytes de UTF-16
output-is-utf16 = la salida empieza con la marca de orden de bytes de UTF-16
joel-too-large = JO-EL rechaza una salida de más de 10.000.000 de bytes
joel-not-utf8 = JO-EL rechaza una salida que no sea UTF-8
joel-spacing = solo cambian los espacios en blanco, pero de una manera que JO-EL no perdona
column-expected = esperado
column-actual = obtenido
column-answer-file = archivo de respuesta
column-judge = juez
row-end = (fin)
row-blank = (línea en blanco)

## Qué falla ahí

wrong-mask = sale { $shown } en lugar de { $due }
wrong-parts = el muñeco tiene { $shown ->
        [one] 1 parte
       *[other] { $shown } partes
    } y debería tener { $due }
hit-adds-no-part = { $sentence }: un acierto no añade ninguna parte
wrong-figure = la horca no está dibujada como se pide
win-is-due = esta partida se ha ganado, así que tienes que imprimir "{ $text }"
loss-is-due = esta partida se ha perdido, así que tienes que imprimir "{ $text }"
same-words = el programa dice lo mismo al ganar que al perder
game-goes-on = aquí la partida no ha terminado, así que tienes que imprimir la palabra y la horca
last-frame-is-due = este intento termina la partida: imprime la palabra y la horca antes del mensaje final
lost-too-soon = el programa ha dado la partida por perdida, con { $misses ->
        [one] 1 fallo
       *[other] { $misses } fallos
    } de { $limit }
game-is-over = aquí la partida ha terminado, así que tienes que imprimir el mensaje final
ends-early = la salida termina antes de tiempo
nothing-printed = el programa no ha impreso nada
stopped-and-may-be-lost = hemos tenido que parar el programa, y puede que se haya perdido el final de la salida
crashed-and-may-be-lost = el programa se ha parado de golpe, y puede que se haya perdido el final de la salida
goes-on = el programa imprime más líneas de la cuenta
line-should-be = la línea marcada debería ser "{ $line }"
line-should-be-left = la línea marcada debería ser la de la izquierda
misled-by-form = una línea que no es del juego impide seguirlo aquí: imprime solo las palabras, las horcas y los mensajes finales
must-be-ignored = { $count ->
        [one] este intento no debe imprimir nada ni cambiar nada
       *[other] estos intentos no deben imprimir nada ni cambiar nada
    }
or-next-guess = { $sentence }; si eso ya se cumple, el error está en lo que viene después
answer-is-not-the-judges = el archivo de respuesta no coincide con lo que imprime el juez integrado, y puede que el error sea del archivo
only-one-has = solo la línea { $side ->
        [expected] esperada
        [actual] obtenida
        [answer] del archivo de respuesta
       *[judge] del juez
    } { $feature ->
        [mark] empieza con una marca de orden de bytes
        [bytes] tiene bytes que no son UTF-8
        [cr] termina en un retorno de carro (CR)
       *[newline] termina en un salto de línea
    }
blanks = { $blank ->
        [space] espacios
        [tab] tabuladores
       *[other] saltos de página
    } { $edge ->
        [leading] al principio de la línea
       *[trailing] al final de la línea
    }: { $left } { $expected }, { $right } { $actual }
accent-stored-apart = las letras son las mismas, pero una de las líneas guarda un acento separado de su letra
letter-case = solo cambian las mayúsculas y las minúsculas
added-at-end = al final de la línea sobra "{ $text }"
missing-at-end = al final de la línea falta "{ $text }"
look-alike = estos caracteres son distintos: { $left } { $expected }, { $right } { $actual }
white-line-counts = JO-EL se salta una línea vacía, pero no una que tenga espacios
input-ran-out = después se ha acabado la entrada, pero antes está la diferencia de arriba: arréglala
input-probably-ran-out = después el programa ha fallado, seguramente porque se ha acabado la entrada, pero antes está la diferencia de arriba: arréglala
endless-loop = seguramente hay un bucle que no termina nunca, como uno que da vueltas sin leer ninguna línea
signal-in-cpp = en C++, un error así suele venir de un índice fuera de rango, o de una función que termina sin su return
case-is-skipped = el bucle de los casos tiene que dar una vuelta cuando el número de casos es 1
program-error = el error del programa (la salida de error no cuenta como salida):
stderr-ends-with = la salida de error, que no cuenta como salida, termina así:

## Causas

cause-no-output = ha fallado sin imprimir nada: arregla primero ese error
cause-prompt = la salida contiene texto tuyo, como "{ $words }": quita todas las preguntas y todos los mensajes
cause-spaced-word = la palabra tiene espacios entre las letras: quita esos espacios
cause-frame-before-guess = muestras la palabra antes del primer intento: primero lee un intento y compruébalo, y después imprime
cause-count-as-word = has leído la primera línea como si fuera la palabra, pero es el número de casos: lee primero ese número
cause-empty-word = la palabra se ha leído vacía: { $language ->
        [java] llama una vez a nextLine() después de nextInt(), para saltarte el resto de la línea
        [kotlin] llama una vez a nextLine() después de nextInt(), para saltarte el resto de la línea
       *[other] después del número de casos, sáltate el resto de la línea
    }
cause-fails-at-end = todas las partidas están bien, y después el programa falla: tiene que terminar con el código 0
reads-after-last-case = todas las partidas están bien, y después el programa falla: tras el último caso no leas nada más y termina con el código 0
cause-reads-on = el intento '{ $guess }' tenía que terminar la partida, pero el programa ha seguido leyendo hasta agotar la entrada: el error está en la condición que termina la partida, no en la línea que lee
cause-own-word = el programa juega con una palabra que elige él mismo: lee de la entrada la palabra de cada caso
cause-several-gallows = debajo de la palabra sale más de una horca: { $language ->
        [java] si usas un switch, termina cada case con break
        [c] si usas un switch, termina cada case con break
       *[other] imprime solo la de los fallos que hay hasta ahora
    }
cause-no-line-break = dos líneas salen pegadas: { $language ->
        [java] termina cada una con un salto de línea, con println y no con print
        [kotlin] termina cada una con un salto de línea, con println y no con print
       *[other] termina cada una con un salto de línea
    }
cause-escape-codes = el programa borra la pantalla o le pone colores: imprime solo texto
cause-array-printed = la palabra sale como un array o una lista: primero junta las letras en una sola cadena de texto
cause-unfilled-mask = una letra oculta sale como null o como un carácter vacío: primero pon un _ en cada posición de la palabra oculta
cause-no-last-frame = el intento que termina la partida solo imprime el mensaje final: imprime primero la palabra y la horca
cause-none-printed = imprimes el resultado de una función que no devuelve nada: { $language ->
        [python] escribe dibuja(), y no print(dibuja())
        [kotlin] escribe dibuja(), y no println(dibuja())
       *[other] solo tienes que llamarla
    }
cause-string-equality = comparas el intento con "{ $token }" mediante == o !=, que no comparan textos: usa { $language ->
        [c] strcmp
       *[java] equals
    }
cause-text-or-number = input() da un texto, que nunca es igual al número { $token }: compáralo con "{ $token }", entre comillas
cause-second-scanner = el primer Scanner o BufferedReader se lleva toda la entrada, y no deja nada { $language ->
        [kotlin] para un segundo ni para readln()
       *[java] para un segundo
    }: crea uno solo, fuera de cualquier bucle o función auxiliar, y léelo todo con él
cause-console = System.console() solo funciona cuando alguien escribe en el teclado, y un juez no lo hace: lee con un solo Scanner sobre System.in
cause-sleep = el programa llama a sleep, y las esperas le agotan el tiempo: quita esas llamadas
cause-window = el programa usa una ventana, que un juez no puede ver: lee de la entrada estándar e imprime en la salida estándar
cause-line-continuation = una \ al final de una línea de tu dibujo la pega a la siguiente: escribe \\
cause-data-file = el programa abre un archivo de datos, pero solo se usa el código fuente, aquí y en JO-EL: pon su contenido dentro del programa

## Una ejecución entera

game-right-then-fails = El juego funciona, pero después el programa falla.
game-right-text-wrong = El juego funciona, pero el texto no es exacto.
own-closings = Terminas la partida con un mensaje tuyo. Tienes que imprimir "{ $won }" cuando se gana, y "{ $lost }" cuando se pierde.
only-text-differs = el juego funciona, pero el texto no es exacto
game-wrong-too = más adelante, el juego también falla:
joel-forgives = El corrector por defecto de JO-EL aceptaría esta salida (--compare joel).
more-failures = { $count ->
        [one] Falla 1 prueba más, probablemente por el mismo motivo.
       *[other] Fallan { $count } pruebas más, probablemente por el mismo motivo.
    }
more-broken-rules = { $count ->
        [one] Hay 1 regla más que no se cumple; la verás cuando arregles estas.
       *[other] Hay { $count } reglas más que no se cumplen; las verás cuando arregles estas.
    }
others-not-run = La primera prueba ha agotado el tiempo, así que las otras { $count } son TLE sin haberse ejecutado.
all-rules-hold = El programa cumple todas las reglas.
failed-tests = Han fallado:
so-many-more = y { $count } más
totals = { $passed ->
        [one] 1 prueba superada
       *[other] { $passed } pruebas superadas
    }, { $failed ->
        [one] 1 fallida
       *[other] { $failed } fallidas
    }
not-byte-exact = { $count ->
        [one] 1 prueba se ha superado sin ser idéntica
       *[other] { $count } pruebas se han superado sin ser idénticas
    } byte a byte; --compare exact muestra la diferencia
bless-advice = si el juez tiene razón, esta orden guarda lo que imprime como respuestas:
answers-have-cr = { $path } tiene retornos de carro, que el autocrlf de Git añade al hacer checkout; entonces --bless no deja nada para el commit. Primero haz commit de esta línea en .gitattributes:
answers-stripped = a { $path } le faltan los espacios finales de la horca. Si los quita un hook o un editor, también deshará el --bless: excluye esta carpeta, o escribe en ella un hangman.toml con `padding = false`
judge-supplied-answer = no hay archivo de respuesta, y la ha dado el juez integrado
judge-refuses = el juez integrado rechaza esta entrada: { $reason }
answer-too-large = JO-EL rechaza una salida de más de 10.000.000 de bytes, como esta respuesta

## Notas y avisos

note = nota: { $text }
warning = aviso: { $text }
and-more = { $list } y { $count } más
using-problem = se usa el problema de { $path }
variant-not-used = estas son las reglas de JO-EL; para la variante de esta carpeta, añade --problem { $path }
variant-here = { $path } define una variante del problema, y la orden no lo indica. Para el problema de JO-EL, dale un archivo vacío a --problem. Para la variante, escribe:
unused-files = estos archivos tienen nombre de entrada o de respuesta, pero no se han usado: { $files }
unused-inputs = estos archivos contienen una entrada, pero no se han usado: { $files }. Conviértelos en pruebas o, si los guardas a propósito, muévelos a una carpeta oculta
unused-links = estos enlaces no llevan a ninguna parte, así que no se hacen las pruebas que pudiera haber en ellos: { $files }
unused-folders = estas carpetas están vacías, como un submódulo que aún no se ha descargado, así que no se hacen las pruebas que debiera haber en ellas: { $files }. Si alguna está vacía a propósito, pon en ella un .gitkeep
unused-denied = --deny-unused: ninguna prueba usa { $files }; recupera lo que falta o corrige su nombre, o borra lo que sobra
namesakes = { $input } no tiene respuesta; si es { $files }, cámbiale el nombre a { $answer }
answers-differ-judge = las respuestas { $files } son distintas; se usa { $chosen }, que coincide con el juez integrado
answers-differ-first = las respuestas { $files } son distintas; se usa { $chosen }, la primera, porque ninguna coincide con el juez integrado
test-input-refused = prueba { $name }: el juez integrado rechaza su entrada: { $reason }
test-no-answer = prueba { $name }: no hay archivo de respuesta, y la da el juez integrado
test-answer-differs = prueba { $name }: la respuesta no es la que imprime el juez integrado; `hangman check` muestra la diferencia
test-line-warning = prueba { $name }: { $text }
own-tests-grading = con --tests, cada prueba vale un punto, y los comentarios no explican ninguna regla
encoded-file = { $path } { $encoding ->
        [UTF-8] empieza con una marca de orden de bytes
       *[other] está en { $encoding }
    }. Un juez en línea pasa los bytes de un archivo tal cual, así que allí ningún programa superaría esta prueba; `hangman export DIR --tests PATH` hace copias limpias
round-failed = ha fallado la ronda { $round }, con --seed { $seed }; se está reduciendo su entrada
shrinking-stopped = la reducción se ha parado al cabo de un minuto; puede que también falle una entrada más pequeña
rounds-passed = { $rounds ->
        [one] se ha superado 1 ronda de 1
       *[other] se han superado { $rounds } rondas de { $rounds }
    }, con --seed { $seed }

## Una orden que no se puede ejecutar

cannot-start = no se puede ejecutar { $program }: { $reason }
cannot-start-try = no se puede ejecutar { $program }: { $reason }. Prueba:
mistake-quoted-whole = si pones toda la orden entre comillas, se lee como el nombre de un solo archivo
mistake-redirection = no hay ningún intérprete de órdenes que entienda <, y hangman ya le da la entrada al programa
mistake-jar = un jar se ejecuta con Java
mistake-class = una clase se ejecuta con Java
mistake-no-shebang = no está compilado ni tiene una línea #! con su intérprete, así que tienes que ponerlo delante
mistake-missing-interpreter = su línea #! pide { $path }, que no existe
mistake-no-dot-slash = un programa de esta carpeta necesita ./ delante del nombre
mistake-crlf-shebang = su línea #! termina en CRLF, tal como la guarda Windows
mistake-no-run-bit = no tiene permiso de ejecución
dashes-no-test = { $path } no es una prueba. Si es el programa que quieres probar, pon -- delante. Prueba:
dashes-project = si esa carpeta es el proyecto que quieres probar, pon -- delante. Prueba:
dashes-missing = { $path } no es ningún archivo ni ninguna carpeta. Si es el programa que quieres probar, pon -- delante. Prueba:
option-after-dashes = { $option } va después de --, y por eso lo recibe tu programa: si es para hangman, escríbelo justo después de `hangman { $subcommand }`
judge-given-program = para probar tu programa, escribe `{ $command }`
judge-given-tests = para comprobar las pruebas de esta carpeta, escribe `{ $command }`
no-such-source = { $path } no existe; escribe el nombre de uno de los archivos de código que hay: { $files }
no-such-source-or-other = { $path } no existe, y en esa carpeta no hay ningún archivo de código: ve a la carpeta de tu proyecto y escribe `hangman check -- .`
nothing-to-check = di qué quieres probar: escribe `hangman check -- Main.java` con el nombre de tu programa, o `hangman check CARPETA` para una carpeta de pruebas
nothing-after-dashes = no hay nada después del --: pon ahí el programa que quieres probar, o quita el --. Si hay una variable, está vacía

## Una ruta que no se puede usar

no-tests = no hay ninguna prueba en { $paths }: hace falta un archivo NOMBRE.in, o una entrada con su respuesta
unmatched-wildcard = ningún archivo coincide con { $path }
too-many-links = se llega a la carpeta { $path } más de { $limit } veces por enlaces que llevan a otros enlaces; quita alguno, o indica solo las carpetas que tienen pruebas
cannot-read-class = no se puede leer la carpeta o el zip { $path }
no-submissions = no hay ninguna entrega en { $path }
class-is = la clase es { $path }
class-unused = no se usa como entrega: { $files }
class-several = hay más de una descarga de Moodle; indícale solo una a mark: { $files }
class-or-pupil = { $path } parece la descarga de Moodle, pero a su lado puede haber trabajo de alumnos, en { $files }. Si es la descarga, indícale esa ruta a mark. Si lo ha entregado un alumno, sácalo de aquí y revísalo tú
class-of-one = { $path } se corrige como un solo alumno. Si contiene toda una clase, indícale esa ruta a mark
class-of-one-zipped = { $path } se corrige como un solo alumno. Si contiene toda una clase, descomprime el zip e indícale a mark lo que sale de él
output-inside-class = --out tiene que quedar fuera de { $path }, que nunca se modifica
cannot-write-folder = no se puede escribir en { $path }
folder-not-empty = no se puede escribir en { $path }: la carpeta no está vacía, sino que contiene { $files }
cannot-write-report = no se puede escribir el informe { $path }: { $reason }
report-extension = el nombre tiene que terminar en .json o .xml
report-is-other-file = este archivo no es un informe de hangman, así que no se toca; elige otro nombre, o bórralo

## Una entrega

program-is = el programa es { $path }
cannot-build = no se puede compilar { $path }: { $reason }
cannot-test = no se puede probar { $path }: { $reason }
compiler-rejects = el compilador encuentra errores
compiler-too-slow = el compilador aún no había terminado tras { $seconds } s
compiler-past-limit = el compilador necesita más que el límite de { $limit }
compiler-wrote-too-much = la compilación ocupa más de { $size } MiB en archivos, o tiene más de { $depth } niveles de carpetas
no-main-class = ninguna clase tiene un `public static void main(String[] args)`
no-libraries = las bibliotecas como { $path } no se usan, ni aquí ni en JO-EL
name-the-folder = si lo que falta está en otro lugar del proyecto, indica la carpeta del proyecto en lugar de este archivo
no-source = no hay ningún archivo de código fuente
other-archive = { $path } es un archivo comprimido que hangman no abre: extrae su contenido, o entrega un zip normal
other-language = { $path } está escrito en { $language }, que hangman no compila: compila tú el programa, y dale a `hangman check` la orden que lo ejecuta
other-online-text = la respuesta se ha escrito en Moodle como texto en línea: guárdala en un archivo de código fuente
other-notebook = { $path } es un cuaderno: guárdalo como archivo .py, y entrega ese archivo
other-document = { $path } es un documento o una imagen: entrega el archivo de código fuente
other-compiled = { $path } ya está compilado: entrega su código fuente
other-unknown = no hay ningún archivo de código fuente, solo otros archivos como { $path }
broken-zip = { $path } está dañado o no es un zip ({ $reason }): vuelve a hacerlo
locked-zip = { $path } tiene contraseña: vuelve a crearlo sin contraseña
too-many-entries = supera el límite de { $limit } archivos y carpetas
file-too-large = { $path } supera el límite de { $size } MiB
sources-too-large = el código fuente supera el límite de { $size } MiB
untried = ninguno de los programas probados funciona, y { $count ->
        [one] ha quedado 1 sin probar
       *[other] han quedado { $count } sin probar
    }
likely-untried = no se ha llegado a probar, y puede que sea el programa bueno: { $files }
likely-unbuilt = puede que { $path } sea el programa bueno, y este ordenador no puede compilarlo: { $reason }
other-versions = hay varias versiones, y cuenta la mejor; el juego de la primera prueba también funciona en: { $files }
unopened-archives = no se ha podido abrir, y puede que contenga una versión más nueva: { $files }

## Un problema del ordenador

missing-jdk = Java necesita javac, que no está en el PATH, ni en JAVA_HOME, ni en .jdks de tu carpeta personal: instala un JDK desde https://adoptium.net, o haz que IntelliJ descargue uno
missing-tool = { $language } necesita { $tools }, que no está instalado o no está en el PATH
needs-newer-jdk = este main, o el uso de IO, necesita un Java más nuevo que el de este ordenador: instala el JDK 25 o uno posterior, o escribe `public static void main(String[] args)` dentro de una public class y usa System.out
temp-folder = no se puede usar la carpeta temporal de este ordenador: { $reason }
machine-broken = el problema es de este ordenador, donde también falla un programa correcto en { $language }: { $message }
machine-sandbox = el problema es de este ordenador, donde { $language } solo funciona fuera del entorno aislado; instálalo con los paquetes del sistema, o consulta --no-sandbox. Dentro falla un programa que sabemos que es correcto: { $message }
machine-environment = el problema es de este ordenador, donde { $language } necesita tus variables de entorno, y mark no pasa ninguna; pon el compilador de verdad al principio del PATH, en lugar de un script que lo llame. Sin esas variables falla un programa que sabemos que es correcto: { $message }
no-sandbox = mark ejecuta el programa de cada alumno en un entorno aislado, y este ordenador no lo tiene: { $reason }
    Haz una de estas cosas:
    - En Windows, ejecuta mark en WSL 2.
    - Ejecuta mark en un contenedor de Linux. Si tampoco tiene entorno aislado, añade --no-sandbox dentro de él.
    - Si confías en toda la clase, añade --no-sandbox. Sus programas tendrán tus permisos, tus archivos y tu red.
sandbox-needs-linux = hace falta Linux, en x86-64 o ARM64
sandbox-refused = hace falta Linux 5.13 o posterior, con Landlock y seccomp ({ $reason })

## Lo que JO-EL rechazará

joel-public-class = JO-EL ejecuta la primera public class del archivo: pon el main dentro de una public class, y haz que esa clase sea la primera
joel-bare-exit = en JO-EL no existen exit() ni quit(): escribe import sys y llama a sys.exit()
joel-coding-line = JO-EL rechaza una línea coding que no sea utf-8: borra esa línea
joel-several-files = JO-EL acepta un solo archivo, y este programa usa varios: ponlo todo en uno
joel-too-long = JO-EL acepta 65.536 caracteres como máximo: acorta el archivo
joel-comment = JO-EL lee mal un comentario de este archivo, y no podrá compilarlo: escribe // * en lugar de //*, y quita la palabra package de los comentarios

## Los comentarios para un alumno

# Si aquí hay una coma, grades.csv separa las celdas con punto y coma.
decimal = { $whole },{ $tenths }
feedback-file = Archivo: { $path }
feedback-grade = Calificación: { $grade } sobre 10
feedback-provisional-grade = Calificación provisional: { $grade } sobre 10
feedback-no-grade = Las pruebas no dan ninguna calificación.
feedback-automatic = Este comentario es automático.
feedback-automatic-on = Este comentario es automático, y es sobre la versión entregada el { $date }.
feedback-points = Has obtenido { $points ->
        [one] 1 punto
       *[other] { $points } puntos
    } de { $all }.
feedback-game-penalty = Pierdes un 10% porque el juego falla en alguna prueba.
feedback-form-penalty = Pierdes un 10% porque la salida o el final no son exactos.
feedback-how-points-are-won = Una prueba da sus puntos si el juego funciona en ella.
feedback-totals = Juego correcto en { $playing } de { $tests } pruebas.
feedback-all-pass = El programa supera todas las pruebas ({ $tests } de { $tests }).
feedback-mend = Arregla primero: { $mistake }
feedback-rule = Regla que aún no cumples: { $rule }
feedback-mend-text = el texto no es exactamente el esperado
feedback-mend-test = la prueba { $test }.
feedback-not-built = El programa no se puede compilar. Arregla el primer error de abajo.
feedback-not-tested = No se ha podido probar: { $reason }
feedback-machine = No se ha probado, porque el ordenador que corrige no ha podido compilarlo ni ejecutarlo.
feedback-unbuilt = Puede que { $path } sea el programa bueno, y el ordenador que corrige no ha podido compilarlo
feedback-sandbox = Durante la corrección, un programa solo puede escribir en la carpeta actual y junto a su código. No puede usar otros archivos, la red ni otros procesos, y puede que el tuyo falle por eso.
feedback-shortage = Puede que el programa haya fallado por falta de memoria, de espacio en disco, de hilos o de archivos abiertos.
# mark busca este título en los comentarios de ejecuciones anteriores: no lo cambies.
comment-earlier = Comentario anterior:

## Una clase

column-name = nombre
column-id = id
column-grade = calificación
column-program = programa
column-review = revisión
class-most-broken = Lo que más falla, y a cuántos alumnos:
class-joel-forgives = { $count ->
        [one] 1 alumno ha perdido
       *[other] { $count } alumnos han perdido
    } un 10% por una diferencia que JO-EL perdonaría; --compare joel también la perdona.
class-review = Conviene que revises estas entregas:
class-variant = ¿Tenía la clase una variante del problema? De los { $playing } alumnos que hacen bien la primera prueba, { $count } se equivocan { $rule ->
        [surrender] en el código para rendirse
       *[other] en el número de fallos
    }. Por eso ninguna calificación es segura, y no hay nada listo para subir. Si había una variante, vuelve a corregir con --problem y su archivo. Si el problema era el de JO-EL, confírmalo con --problem y un archivo vacío.
review-first-test = el juego ya falla en la primera prueba, y puede que sea por culpa de una sola línea
review-first-cause = el juego ya falla en la primera prueba, y el comentario empieza así: { $cause }
review-stderr = falla la prueba { $test }, en la que ha escrito "{ $line }" en la salida de error
review-exception = se detiene con un error en la prueba { $test }: "{ $line }"
review-crash = en la prueba { $test }, { $ending }
review-crash-after = en la prueba { $test }, { $ending }, después de escribir "{ $line }"
review-sleep = se le acaba el tiempo en la prueba { $test }, y llama a sleep, así que puede que solo sea lento
review-refusal = puede que falle por culpa del entorno aislado, porque ha impreso "{ $line }"
review-limit = puede que falle por culpa del entorno aislado, que solo permite { $limit }
review-outside = puede que falle por culpa del entorno aislado, porque en el código aparece "{ $name }"
review-shortage = puede que falle por falta de recursos del ordenador o por un límite de la corrección: incluso sin otros programas en marcha ha impreso "{ $line }"
review-slow-build = una compilación ha agotado el tiempo, incluso sin otros programas en marcha
review-own-win = su mensaje "{ $words }" se ha entendido como partida ganada
review-own-loss = su mensaje "{ $words }" se ha entendido como partida perdida
review-wins-early = no imprime la última palabra y horca al ganar, y puede que dé la partida por ganada una letra antes de tiempo
review-lines-too-many = en la prueba { $test }, el juego solo falla porque sobran líneas, que quizá son un adorno; la primera es "{ $line }"
review-disputed-answer = falla la prueba { $test }, que el juez integrado también falla, así que el error puede ser de la prueba
review-variant = puede que la clase tuviera una variante del problema
class-totals = Entregas con calificación en grades.csv: { $graded } de { $all }. Calificaciones seguras: { $sure }.
class-files = grades.csv, marks.csv y feedback/ están en { $path }
class-upload = Sube { $path } a Moodle.
class-upload-count = Moodle debería indicar al menos { $count ->
        [one] 1 calificación actualizada
       *[other] { $count } calificaciones actualizadas
    }. Si indica menos, vuelve a descargar los dos archivos y corrige de nuevo.
class-upload-age = Suponemos que hiciste las descargas hace { $time }. Moodle se salta las filas que han cambiado desde entonces, y sobrescribe las que cambiaron antes. Si son más antiguas, vuelve a hacer las dos.
class-nothing-to-upload = No hay nada que subir: { $path } solo tiene la cabecera.
minutes = { $count ->
        [one] 1 minuto
       *[other] { $count } minutos
    }
hours = { $count } horas

## La hoja de calificaciones de Moodle

worksheet-no-column = en la primera fila falta la columna { $column }: descarga la hoja de calificaciones con Moodle en inglés, catalán o español
worksheet-scale = la tarea se califica con una escala de palabras, y por eso falta la columna Calificación máxima (Qualificació màxima, Maximum grade): haz que se califique con puntos
worksheet-bad-maximum = línea { $line }: la calificación máxima tiene que ser un número, y es "{ $found }"
worksheet-long-row = línea { $line }: esta fila tiene más celdas que la cabecera
downloads-apart = { $class } se guardó { $time } antes que { $sheet }: o puede faltarle trabajo posterior, o la hoja se ha copiado o se ha vuelto a guardar. Vuelve a descargar las entregas y la hoja, e indica los archivos allí donde están
worksheet-no-comments = La hoja no tiene columna de comentarios, y por eso no lleva ninguno. Activa "Comentarios de retroalimentación" en la tarea para tenerla.
worksheet-graded = Estas filas reciben una calificación:
worksheet-replaced = Estas reciben nuestra calificación y el comentario, como pide --replace:
worksheet-only-feedback = Estas reciben un comentario sin calificación, porque tienes que revisarlas:
worksheet-listed = No se suben, porque tienes que revisarlas:
worksheet-draft = No se suben, porque son borradores:
worksheet-has-comment = No se suben, porque tienen un comentario que no es nuestro:
worksheet-locked = No se suben, porque tienen la calificación bloqueada, o modificada en el libro de calificaciones. Para cambiar una, deshazlo en Moodle, y vuelve a descargar las entregas y la hoja:
worksheet-nothing-to-give = No se suben a pesar de --replace, porque no se han podido probar:
worksheet-class-in-doubt = No se suben, hasta que --problem diga qué problema tenía la clase:
worksheet-already-graded = No se suben, porque ya tienen calificación (la nuestra va entre paréntesis):
worksheet-ambiguous = No se suben, porque hay dos nombres demasiado parecidos para saber qué entrega es la suya:
worksheet-no-submission = No se suben, porque no se les ha podido asignar ninguna entrega:
worksheet-unmatched = Estas entregas no van a ninguna fila, y tienes que poner tú su calificación en Moodle:
worksheet-had-comment = Estas filas tenían otro comentario. Se conserva su texto, debajo del nuevo:
worksheet-other-grade = No se suben, porque ya tienen otra calificación (la de Moodle -> la nuestra):
worksheet-not-sure = { $grade }, no es segura
worksheet-of-draft = { $grade }, de un borrador
worksheet-no-grade-of-ours = no tenemos calificación
worksheet-how-to-replace = Nuestras calificaciones van entre paréntesis. Para subir una de todos modos, primero vuelve a descargar las entregas y la hoja, y después vuelve a corregir con la opción que hay junto al nombre. Si hay un comentario tuyo, perderá los enlaces y las listas.
replace-no-row = --replace "{ $who }": ninguna fila de la hoja tiene ese nombre ni ese número
replace-several = --replace "{ $who }": encajan varias filas; pon el número de la primera columna de la fila
replace-no-group = --replace "{ $who }": esta tarea es en grupos; pon un nombre que encaje con un solo grupo, y no un número ni el nombre de un alumno
replace-locked = --replace "{ $who }": { $name } tiene la calificación bloqueada, o modificada en el libro de calificaciones; deshazlo en Moodle, y vuelve a descargar las entregas y la hoja

## El enunciado, en Markdown. Una variable sola en una línea es un bloque sangrado.

statement-title = El ahorcado
statement-drawing =
    { $misses ->
        [0] Sin ningún fallo
        [one] Con 1 fallo
       *[other] Con { $misses } fallos
    }:

    { $drawing }
statement =
    # { $title }

    Escribe un programa que dirija unas partidas del juego del ahorcado. En cada partida hay una palabra secreta, y el jugador va probando sus letras de una en una. { $misses ->
        [1] Con el primer fallo se pierde la partida.
        [6] Cada fallo dibuja una parte más de un muñeco en la horca. El fallo número 6 completa el muñeco y hace perder la partida.
       *[other] Cada fallo dibuja una parte más de un muñeco en la horca, y el fallo número { $misses } hace perder la partida.
    }

    ## Entrada

    La primera línea es el número de casos, que puede tener varias cifras. Cada caso es una partida: una línea con la palabra secreta y, después, un intento por línea hasta que la partida termina. La línea siguiente ya es la palabra del próximo caso.

    Una palabra puede ser larga y puede tener letras repetidas. { $accents ->
        [yes] El texto es UTF-8. Las letras son las de la a a la z, la ç, la ñ y las acentuadas, y cada una es una letra aparte: la a no descubre la á.
       *[no] Las letras van de la a a la z, sin tildes, ñ ni ç, y se pueden probar todas.
    }{ $marks ->
        [yes] {" "}Una palabra también puede contener los signos `·`, `-` y `'`, que se ven desde el principio.
       *[no] {""}
    }

    El jugador puede rendirse en cualquier momento, incluso en el primer intento, escribiendo exactamente esto:

    { $token }

    ## Reglas

    - Cada partida empieza sin ninguna letra probada y con la horca vacía.
    - Una mayúscula vale como su minúscula, tanto en la palabra como en los intentos.
    - Una letra nueva que está en la palabra es un **acierto**. Se descubre en todos los sitios donde aparece, y la horca se queda como estaba. Los aciertos no tienen límite.
    - Una letra nueva que no está en la palabra es un **fallo**, y añade una parte al muñeco. Mientras no llegue el fallo número { $misses }, todavía se puede ganar.
    - Una letra que ya se ha probado en esta partida, acertada o fallada, en mayúscula o en minúscula, no imprime nada ni cuenta como fallo.
    - { $symbols ->
        [yes] Cualquier otro intento tampoco imprime nada ni cuenta como fallo: varias letras, la palabra entera, un número o un carácter que no es una letra. Un intento es una línea entera, así que dos letras separadas por un espacio tampoco cuentan.
       *[no] Cualquier otro intento de varios caracteres tampoco imprime nada ni cuenta como fallo, aunque sea la palabra entera o un número.
    }

    ## Salida

    Después de cada acierto y de cada fallo, aunque terminen la partida, imprime la palabra en minúsculas, con `_` en cada letra oculta y sin espacios. Debajo, imprime la horca con los fallos que haya hasta entonces.

    Cuando no queda ninguna letra oculta, la partida se ha ganado. Después de la palabra y la horca, imprime:

    { $won }

    Con el fallo número { $misses }, la partida se ha perdido. Después de la palabra y la horca, imprime:

    { $lost }

    Si el jugador se rinde, no imprimas la palabra ni la horca. Imprime solo:

    { $lost }

    Termine como termine una partida, sigue con el caso siguiente, y acaba el programa después del último. No imprimas nada más: ni preguntas, ni líneas en blanco, ni nada antes del primer intento. Los espacios al final de una línea no cuentan.

    ## La horca

    { $drawings }

    ## Ejemplo de entrada

    { $input }

    ## Ejemplo de salida

    { $output }
