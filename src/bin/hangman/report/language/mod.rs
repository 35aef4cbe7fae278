//! The sentences of `check`, `stress` and `mark`, which stand in Fluent files.

use std::sync::LazyLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};

/// The message with this name and these variables, as in `t!("round-failed", round = 3)`.
macro_rules! t {
    ($id:literal $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::report::language::translate($id, vec![$((stringify!($name), $value.into())),*])
    };
}
pub(super) use t;

static BUNDLE: LazyLock<FluentBundle<FluentResource>> = LazyLock::new(|| {
    let mut bundle = FluentBundle::new_concurrent("en".parse().into_iter().collect());
    // A terminal would show the marks that isolate a variable.
    bundle.set_use_isolating(false);
    let resource = FluentResource::try_new(include_str!("en.ftl").into());
    bundle.add_resource_overriding(resource.unwrap_or_else(|(readable_part, _)| readable_part));
    bundle
});

pub fn translate(id: &str, variables: Vec<(&str, FluentValue)>) -> String {
    let Some(pattern) = BUNDLE.get_message(id).and_then(|message| message.value()) else {
        return id.into();
    };
    let variables = FluentArgs::from_iter(variables);
    BUNDLE
        .format_pattern(pattern, Some(&variables), &mut Vec::new())
        .into_owned()
}
