//! What a submission holds beside its sources, and what to do if that is all.

use std::path::{Path, PathBuf};

use crate::language::t;
use crate::paths::path_text;
use crate::program::compile::language::has_extension;

pub const ONLINE_TEXT: &str = "onlinetext.html";

#[derive(Clone, Debug)]
pub struct OtherFile {
    pub name: PathBuf,
    pub kind: OtherKind,
}

/// The likeliest to hold the program first.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum OtherKind {
    /// A source or a zip that cannot be read, and why.
    Unusable(String),
    Archive,
    Language(&'static str),
    Notebook,
    OnlineText,
    Document,
    Compiled,
    Unknown,
}

const OTHER_KINDS: [(&[&str], OtherKind); 14] = [
    (
        &["zip", "rar", "7z", "tar", "gz", "tgz", "bz2", "xz"],
        OtherKind::Archive,
    ),
    (&["cs"], OtherKind::Language("C#")),
    (&["js", "mjs"], OtherKind::Language("JavaScript")),
    (&["ts"], OtherKind::Language("TypeScript")),
    (&["php"], OtherKind::Language("PHP")),
    (&["rb"], OtherKind::Language("Ruby")),
    (&["go"], OtherKind::Language("Go")),
    (&["swift"], OtherKind::Language("Swift")),
    (&["pas"], OtherKind::Language("Pascal")),
    (&["vb"], OtherKind::Language("Visual Basic")),
    (&["psc"], OtherKind::Language("PSeInt")),
    (
        &[
            "docx", "doc", "odt", "rtf", "pages", "pdf", "png", "jpg", "jpeg",
        ],
        OtherKind::Document,
    ),
    (&["ipynb"], OtherKind::Notebook),
    (&["class", "jar", "exe", "pyc"], OtherKind::Compiled),
];

impl OtherFile {
    pub fn new(name: &Path) -> Self {
        let known = OTHER_KINDS
            .iter()
            .find(|(extensions, _)| has_extension(name, extensions));
        let kind = match known {
            Some((_, kind)) => kind.clone(),
            None if name.ends_with(ONLINE_TEXT) => OtherKind::OnlineText,
            None => OtherKind::Unknown,
        };
        Self {
            name: name.into(),
            kind,
        }
    }

    pub fn is_unusable(&self) -> bool {
        matches!(self.kind, OtherKind::Unusable(_))
    }

    /// What to do, where there is no source beside it.
    pub fn advice(&self) -> String {
        let path = path_text(&self.name);
        match &self.kind {
            OtherKind::Unusable(reason) => reason.clone(),
            OtherKind::Notebook => t!("other-notebook", path = path),
            OtherKind::Archive => t!("other-archive", path = path),
            OtherKind::Language(language) => {
                t!("other-language", path = path, language = *language)
            }
            OtherKind::OnlineText => t!("other-online-text"),
            OtherKind::Document => t!("other-document", path = path),
            OtherKind::Compiled => t!("other-compiled", path = path),
            OtherKind::Unknown => t!("other-unknown", path = path),
        }
    }
}
