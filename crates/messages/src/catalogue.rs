//! The languages, and looking a message up in one.

use std::sync::LazyLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use fluent_syntax::ast::Entry;

use crate::Value;
use crate::text::grouped;

/// A language that Blizzard speaks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Lang {
    /// English, which is also the language of JSON and of piped output.
    #[default]
    En,
    /// Korean.
    Ko,
}

struct Catalogue {
    resource: LazyLock<FluentResource>,
    bundle: LazyLock<FluentBundle<&'static FluentResource>>,
}

static ENGLISH: Catalogue = Catalogue {
    resource: LazyLock::new(|| parse(include_str!(concat!(env!("OUT_DIR"), "/en")))),
    bundle: LazyLock::new(|| Lang::En.bundle()),
};

static KOREAN: Catalogue = Catalogue {
    resource: LazyLock::new(|| parse(include_str!(concat!(env!("OUT_DIR"), "/ko")))),
    bundle: LazyLock::new(|| Lang::Ko.bundle()),
};

impl Lang {
    /// Every language.
    pub const ALL: [Self; 2] = [Self::En, Self::Ko];

    /// The language of a code or a locale, such as `ko`, `ko-KR` or `ko_KR.UTF-8`.
    pub fn of_locale(locale: &str) -> Option<Self> {
        let code = locale.split(['-', '_', '.']).next()?;
        Self::ALL.into_iter().find(|lang| lang.code().eq_ignore_ascii_case(code))
    }

    /// `en` or `ko`.
    pub fn code(self) -> &'static str {
        match self {
            Self::En => "en",
            Self::Ko => "ko",
        }
    }

    /// The message `id` if this language has it. That serves texts whose English stands in the
    /// code, because a library or a derive gives it: they are in the catalogue only as translations.
    pub(crate) fn look_up(self, id: &str, values: &[(impl AsRef<str>, Value)]) -> Option<String> {
        let values: FluentArgs<'_> =
            values.iter().map(|(name, value)| (name.as_ref(), self.fluent(value))).collect();
        let bundle = &self.catalogue().bundle;
        let mut errors = Vec::new();
        let said =
            bundle.format_pattern(bundle.get_message(id)?.value()?, Some(&values), &mut errors);
        debug_assert!(errors.is_empty(), "{id} in {self:?}: {errors:?}");
        Some(said.into_owned())
    }

    /// `english`, or its translation `id`.
    pub fn translate(self, id: &str, english: &str) -> String {
        self.look_up(id, &[] as &[(&str, Value)]).unwrap_or_else(|| english.to_owned())
    }

    /// The id of every message in this language.
    pub fn ids(self) -> impl Iterator<Item = &'static str> {
        self.catalogue().resource.entries().filter_map(|entry| match entry {
            Entry::Message(message) => Some(message.id.name),
            _ => None,
        })
    }

    fn fluent(self, value: &Value) -> FluentValue<'_> {
        match value {
            Value::Text(text) => text.into(),
            Value::Number(number) => number.into(),
            Value::Message(message) => message.say(self).into(),
        }
    }

    fn catalogue(self) -> &'static Catalogue {
        match self {
            Self::En => &ENGLISH,
            Self::Ko => &KOREAN,
        }
    }

    fn bundle(self) -> FluentBundle<&'static FluentResource> {
        let locale = self.code().parse().expect("each code is a locale");
        let mut bundle = FluentBundle::new_concurrent(vec![locale]);
        // Both languages run left to right, and terminals would print the marks.
        bundle.set_use_isolating(false);
        let with_commas = bundle.add_function("GROUPED", |values, _| match values {
            [FluentValue::Number(number)] => grouped(number.value as u64).into(),
            _ => FluentValue::Error,
        });
        with_commas.expect("no message has the function's name");
        bundle.add_resource(&*self.catalogue().resource).expect("each id stands once");
        bundle
    }
}

fn parse(text: &str) -> FluentResource {
    FluentResource::try_new(text.to_owned())
        .unwrap_or_else(|(_, errors)| panic!("the catalogue is not valid Fluent: {errors:?}"))
}
