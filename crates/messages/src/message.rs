//! A message that has not been put into words yet.

use std::borrow::Cow;
use std::fmt;

use serde::{Serialize, Serializer};

use crate::Lang;

/// An id and its values. It displays and serialises in English, and can serve as an error.
#[derive(Clone, Debug, PartialEq)]
pub struct Message {
    id: Cow<'static, str>,
    values: Vec<(&'static str, Value)>,
    english: Option<String>,
}

/// What fills a gap in a message.
#[derive(Clone, Debug, PartialEq)]
pub enum Value {
    /// Text, the same in every language.
    Text(String),
    /// A number, which can choose a plural. Pass one that may exceed 2⁵³ as text.
    Number(f64),
    /// Another message.
    Message(Message),
}

impl Message {
    /// [`message!`](crate::message!) is the shorter way to call this.
    pub fn new(
        id: impl Into<Cow<'static, str>>,
        values: impl Into<Vec<(&'static str, Value)>>,
    ) -> Self {
        Self { id: id.into(), values: values.into(), english: None }
    }

    /// Words that are not ours to translate, such as a compiler's.
    pub fn verbatim(text: impl fmt::Display) -> Self {
        crate::message!("verbatim", text = text.to_string())
    }

    /// For a message whose English stands in the code, so that the catalogue only translates it.
    pub fn translating(self, english: impl fmt::Display) -> Self {
        Self { english: Some(english.to_string()), ..self }
    }

    /// Its words in `lang`.
    pub fn say(&self, lang: Lang) -> String {
        let said = lang.look_up(&self.id, &self.values).or_else(|| self.english.clone());
        debug_assert!(said.is_some(), "{lang:?} has no message {}", self.id);
        said.unwrap_or_else(|| self.id.to_string())
    }
}

impl fmt::Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.say(Lang::En))
    }
}

impl std::error::Error for Message {}

impl Serialize for Message {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        to.collect_str(self)
    }
}

impl From<Message> for Value {
    fn from(message: Message) -> Self {
        Self::Message(message)
    }
}

macro_rules! values_from {
    ($($source:ty),* => |$value:ident| $converted:expr) => {$(
        #[allow(clippy::useless_conversion, reason = "one source is the target itself")]
        impl From<$source> for Value {
            fn from($value: $source) -> Self {
                $converted
            }
        }
    )*};
}

values_from!(String, &String, &str, Cow<'_, str> => |text| Self::Text(text.into()));
values_from!(u8, u16, u32, i32, f64 => |number| Self::Number(number.into()));
values_from!(u64, usize, u128 => |number| Self::Number(number as f64));
