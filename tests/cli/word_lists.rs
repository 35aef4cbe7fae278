//! Word lists as people keep them.

use std::collections::BTreeSet;

use crate::harness::{Folder, Run, as_people_save};

/// Every word of a short list as `word` or `word=hint`, and the run that dealt them.
fn dealt(list: impl AsRef<[u8]>) -> (String, Run) {
    let args = ["play", "--seed", "1", "--attempts", "1", "--words", "list"];
    let run = Folder::new()
        .with("list", list)
        .run_with_input(&args, "1\nAna\n?\nж\n\n".repeat(6));
    let (mut words, mut hint) = (BTreeSet::new(), String::new());
    for line in run.stdout.lines() {
        if let Some(text) = line.strip_prefix("Pista: ") {
            hint = format!("={text}");
        } else if let Some(word) = line.strip_prefix("Palabra a adivinar: '") {
            words.insert(word[..word.len() - 1].to_owned() + &std::mem::take(&mut hint));
        }
    }
    (Vec::from_iter(words).join(" "), run)
}

const KVTML: &str = r#"<?xml version="1.0"?>
<!DOCTYPE kvtml PUBLIC "kvtml2.dtd" "kvtml2.dtd">
<kvtml><information><comment>no</comment><text>no</text></information><entries>
<entry id="0"><translation><text>ca&#231;a</text><comment>a &amp; b</comment></translation><translation><text>no</text></translation></entry>
<entry id="1"><translation><text><![CDATA[gat]]></text></translation></entry>
</entries><lessons><entry id="0"/></lessons></kvtml>
"#;

#[test]
fn each_form_gives_its_words_and_hints_without_a_message() {
    let lists = [
        (
            "categoria,palabra,pista\nfiera,lobo,\"aúlla, de noche\"\n,,\nave,búho,\n",
            "búho=ave lobo=aúlla, de noche",
        ),
        (
            "Lista de animales: 2;;\n\nNº;PARAULES;nivell\n1;llop;baix\n2;gat;alt\n",
            "gat llop",
        ),
        (
            "Animales, nivel 1\n\"Word\",\"Hint\"\n\"lobo\",\"dos\nlíneas\"\n",
            "lobo=dos líneas",
        ),
        ("pista:palabra\nCIUTAT:BARCELONA\n", "barcelona=CIUTAT"),
        (
            "| mot | pista |\n| --- | --- |\n| llop | udola |\n",
            "llop=udola",
        ),
        ("#\tPalábra\n1\tlobo\n2\tgato\n", "gato lobo"),
        (",word\n0,lobo\n1,gato\n", "gato lobo"),
        ("palabra veces\nlobo 3\ngato 2\n", "gato lobo"),
        ("\"palabra\"\n\"lobo\"\n", "lobo"),
        (
            "lobo;aúlla de noche, mucho\npalabra;dice algo\ngato\noso;peludo\n",
            "gato lobo=aúlla de noche, mucho oso=peludo palabra=dice algo",
        ),
        (
            "nombre;se tiene uno\nnota;se saca en clase\n",
            "nombre=se tiene uno nota=se saca en clase",
        ),
        ("palabra;veces\nlobo;1\nlobo;2\n", "lobo"),
        ("casa   1234\nperro 99\n", "casa perro"),
        ("lobo; 12\ngato; 7\n", "gato lobo"),
        ("11112\tabadia\n11113\tabajo\n", "abadia abajo"),
        ("abajo,9,6,2\nabrir,n,1,1\n", "abajo abrir"),
        ("# astros\nsol, mar; luna,\n", "luna mar sol"),
        ("['sol', 'mar']", "mar sol"),
        (
            "1. lobo\n2) gato\n- oso\n•pez\n\"búho\", # ave\n",
            "búho gato lobo oso pez",
        ),
        ("[\n\"sol\",\n\"mar\",\n]\n", "mar sol"),
        ("# animales\nlobo\n#gato\n", "lobo"),
        ("[\"sol\", \"ca\\u00e7a\", 7]", "caça sol"),
        (
            r#"{"name": "x", "a": [{"pista": "brilla", "palabra": "sol"}], "Words": {"easy": ["mar"], "by": "x"}}"#,
            "mar sol=brilla",
        ),
        (
            r#"{"palabras": [{"word": "sol", "tags": ["astro"], "category": "cielo"}, "mar"]}"#,
            "mar sol=cielo",
        ),
        (
            r#"{"frutas": ["pera", "uva"], "Pistas": ["dulce"], "fieras": ["lobo", "pera"]}"#,
            "lobo=fieras pera=frutas uva=frutas",
        ),
        (r#"{"palabras": ["sol"], "autores": ["nadie"]}"#, "sol"),
        (
            r#"[["LOBO", "Aúlla de noche"], ["OSO", "Peludo"], ["PEZ", 3]]"#,
            "lobo=Aúlla de noche oso=Peludo pez",
        ),
        (r#"[["Aúlla de noche", "LOBO"]]"#, "lobo=Aúlla de noche"),
        (r#"[["pista", "palabra"], ["fiera", "lobo"]]"#, "lobo=fiera"),
        (
            r#"{"palabras_faciles": ["sol"], "pistas_faciles": ["astro"]}"#,
            "sol=palabras_faciles",
        ),
        (r#"{"easyHints" : ["star"], "easy" : ["sun"]}"#, "sun=easy"),
        (
            r#"{"categoria_a": ["sol"], "b": ["mar"]}"#,
            "mar=b sol=categoria_a",
        ),
        (
            r#"{"palabras": {"cielo": ["sol"], "pistas de cielo": ["astro"]}}"#,
            "sol",
        ),
        (
            r#"[["frutas", ["pera", "uva"]], ["fieras del bosque", ["lobo"]]]"#,
            "lobo=fieras del bosque pera=frutas uva=frutas",
        ),
        (
            r#"[["grupo", "palabras"], ["frutas", ["uva"]]]"#,
            "uva=frutas",
        ),
        (r#"[["lobo", ["aúlla de noche", "es gris"]]]"#, "lobo"),
        (r#"{"palabras": [["frutas", ["pera", "uva"]]]}"#, "pera uva"),
        (
            r#"{"palabras": [["pera", "uva"], ["lobo"]]}"#,
            "lobo pera uva",
        ),
        ("3\ncasa/S\nMadrid\nperro/GS po:noun\n", "casa madrid perro"),
        (KVTML, "caça=a & b gat"),
    ];
    for (list, words) in lists {
        let (found, run) = dealt(list);
        assert_eq!((found.as_str(), run.stderr.as_str()), (words, ""), "{list}");
        for saved in as_people_save(list)
            .iter()
            .filter(|_| !list.contains("dos\n"))
        {
            assert_eq!(dealt(saved).0, words, "{}", saved.escape_ascii());
        }
    }
}

#[test]
fn a_word_of_a_plain_list_stays_one_and_no_guess_is_silent() {
    let deep = |open: &str| open.repeat(70_000);
    let lists = [
        "palabras\nlobo\ngato\n",
        "lobo\ngato\n'oso'\n1. pez\ncasa/S\n",
        "Animales\npalabra;pista\nlobo;aúlla\noso polar;blanco\n;sin palabra\n",
        "nombre,veces\nlobo,3\ngato,2\n",
        "Animales;\nlobo;aúlla mucho\ngato;maúlla poco\n",
        "categoria,palabra,pista\n",
        "- lobo\n- oso polar\n- pez espada\n",
        "bon dia\nbona nit\nsol\n",
        "CIUTAT:BARCELONA\nCOLOR:BLAU\nsol\n",
        "\nCIUTAT:BARCELONA\nCOLOR:BLAU\n",
        "1,lobo,wolf\n2,gato,cat\n",
        "palabra,word\nlobo,wolf\n",
        "palabra;pista\nlobo;\"aúlla\ngato;maúlla\n",
        "el gato\nla casa\n",
        "{\"animales\": [\"lobo\"], \"autor\": \"nadie\"}",
        "[[\"lobo\", \"fiera\"], [\"pera\", \"fruta\"]]",
        "[\n[\"nombre\", \"ayuda\"], [\"lobo\", \"una fiera\"], [\"oso\", \"otra fiera\"]]",
        "\"lobo\", \"faro\", \"nube\",\n\"gato\", \"mesa\", \"luna\",\n\"pera\", \"sapo\"\n",
        "[{\n\"palabra\": \"lobo\",\n\"pista\": \"fiera\",\n",
        &deep("["),
        &format!("<kvtml>{}", deep("<a>")),
        "<kvtml>\n<entry><text>lobo</text></\x1b[2J>",
        "<!DOCTYPE k [<!ENTITY e \"lobo\">]><kvtml><entry><text>&e;</text></entry><entry><text>gat</text></entry></kvtml>",
    ];
    let readings = lists.map(|list| {
        let (words, run) = dealt(list);
        assert_eq!(run.status, Some(words.is_empty().into()));
        format!("# {}\n{words}\n{}", hangman_core::excerpt(list), run.stderr)
    });
    insta::assert_snapshot!(readings.join("\n"));
}

#[test]
fn json_and_xml_may_be_one_long_line() {
    let json = format!("[{}\"mar\"]", "\"sol\",".repeat(20_000));
    let xml = format!(
        "<kvtml>{}</kvtml>",
        "<entry><text>sol</text></entry>".repeat(3000)
    );
    assert_eq!([dealt(json).0, dealt(xml).0], ["mar sol", "sol"]);
}

#[test]
fn generate_reads_the_same_forms() {
    let generated = |list: &str| {
        Folder::new()
            .with("list", list)
            .run(&["generate", "--seed", "1", "--words", "list"])
    };
    assert_eq!(
        generated("palabra,pista\nlobo,fiera\ngato,\n"),
        generated("gato\nlobo\n")
    );
}

#[test]
fn a_guess_that_may_be_wrong_is_audible() {
    let lists = [
        "el gos\tthe dog\tanimals\nel gat\tthe cat\tanimals\nel pa\tthe bread\tmenjar\nla sal\tthe salt\tmenjar\n",
        "cantar=categories: V;fonts: ABC;\nballar=categories: V;fonts: ABC;\n",
        "lobo;vive en el bosque\ngato;\"\nperro;\"\noso;vive en la cueva\n",
        "palabra;pista\nlobo;\"aúlla\ngato;maúlla\noso;\"es peludo\n",
        "nombre,descripcion\nlobo,aúlla de noche\ngato,maúlla de día\n",
        "Nom;Definició\nllop;udola de nit\ngat;miola de dia\n",
        "name,description\n",
        "casa|ca-sa|Lugar donde se vive\nmesa|me-sa|Mueble con patas\n",
        r#"{"palabras": [["pera", "fruta"], ["lobo", "animal"]]}"#,
        r#"{"frutas": ["pera"], "pistas de esquí": ["verde"]}"#,
    ];
    let readings = lists.map(|list| {
        let (words, run) = dealt(list);
        format!("# {}\n{words}\n{}", hangman_core::excerpt(list), run.stderr)
    });
    insta::assert_snapshot!(readings.join("\n"));
}
