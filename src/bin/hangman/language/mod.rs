//! The sentences of `check`, `stress` and `mark`, which stand in a Fluent file for each language.
//! Any layer may use them.

#[cfg(test)]
mod tests;

use std::sync::OnceLock;
use std::time::Duration;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};

/// The message with this name and these variables, as in `t!("round-failed", round = 3)`. It is
/// in the run's language, unless a `Locale` comes first.
macro_rules! t {
    ($id:literal $($variables:tt)*) => {
        t!($crate::language::Locale::current(), $id $($variables)*)
    };
    ($locale:expr, $id:literal $(, $name:ident = $value:expr)* $(,)?) => {
        $locale.translate($id, vec![$((stringify!($name), $value.into())),*])
    };
}
pub(crate) use t;

/// A language that people read, where `Language` is one that they program in.
#[derive(Clone, Copy, Default, clap::ValueEnum)]
pub enum Locale {
    #[value(name = "ca")]
    Catalan,
    #[value(name = "es")]
    Spanish,
    #[default]
    #[value(name = "en")]
    English,
}

/// The first items of a list, and how many more there are.
pub fn short_list(items: impl ExactSizeIterator<Item = String>, most: usize) -> String {
    let more = items.len().saturating_sub(most);
    let named: Vec<_> = items.take(most).collect();
    match more {
        0 => named.join(", "),
        _ => t!("and-more", list = named.join(", "), count = more),
    }
}

/// Rounded down, and in minutes up to two hours.
pub fn minutes_or_hours(time: Duration) -> String {
    match time.as_secs() / 60 {
        minutes @ ..120 => t!("minutes", count = minutes),
        minutes => t!("hours", count = minutes / 60),
    }
}

static CURRENT: OnceLock<Locale> = OnceLock::new();

impl Locale {
    pub const ALL: [Self; 3] = [Self::Catalan, Self::Spanish, Self::English];

    pub fn code(self) -> &'static str {
        match self {
            Self::Catalan => "ca",
            Self::Spanish => "es",
            Self::English => "en",
        }
    }

    fn messages(self) -> &'static str {
        match self {
            Self::Catalan => include_str!("ca.ftl"),
            Self::Spanish => include_str!("es.ftl"),
            Self::English => include_str!("en.ftl"),
        }
    }

    /// From a tag such as `ca`, `es-MX` or `ca_ES.UTF-8`.
    pub fn of_tag(tag: &str) -> Option<Self> {
        let code = tag.trim().split(['-', '_', '.']).next()?;
        Self::ALL
            .into_iter()
            .find(|locale| code.eq_ignore_ascii_case(locale.code()))
    }

    /// The first of the system's languages that we speak.
    pub fn of_system() -> Option<Self> {
        sys_locale::get_locales().find_map(|tag| Self::of_tag(&tag))
    }

    pub fn current() -> Self {
        CURRENT.get().copied().unwrap_or_default()
    }

    /// A run has one language, so only the first call counts.
    pub fn make_current(self) {
        let _ = CURRENT.set(self);
    }

    pub fn translate(self, id: &str, variables: Vec<(&str, FluentValue)>) -> String {
        // A file is parsed when it is first needed, so a judge with nothing to say never pays for it.
        static BUNDLES: [OnceLock<FluentBundle<FluentResource>>; 3] =
            [const { OnceLock::new() }; 3];
        let bundle = BUNDLES[self as usize].get_or_init(|| self.bundle());
        let Some(pattern) = bundle.get_message(id).and_then(|message| message.value()) else {
            return id.into();
        };
        let variables = FluentArgs::from_iter(variables);
        bundle
            .format_pattern(pattern, Some(&variables), &mut Vec::new())
            .into_owned()
    }

    fn bundle(self) -> FluentBundle<FluentResource> {
        let mut bundle = FluentBundle::new_concurrent(self.code().parse().into_iter().collect());
        // A terminal would show the marks that isolate a variable.
        bundle.set_use_isolating(false);
        let resource = FluentResource::try_new(self.messages().into());
        bundle.add_resource_overriding(resource.unwrap_or_else(|(readable_part, _)| readable_part));
        bundle
    }
}
