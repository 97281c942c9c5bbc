//! What Blizzard says to people, in English and Korean, and how text is laid out and made safe.
//!
//! Every sentence that a learner reads stands whole in the catalogue, `locales/LANGUAGE/*.ftl`, in
//! [Fluent](https://projectfluent.org). Code hands it an id and values.
//!
//! ```
//! use blizzard_messages::{Lang, say};
//!
//! assert_eq!(say!(Lang::En, "progress-cases", count = 2400), "2,400 cases");
//! assert_eq!(say!(Lang::Ko, "progress-cases", count = 1), "입력 1개");
//! ```

#![forbid(unsafe_code)]

mod catalogue;
mod message;
mod note;
pub mod style;
pub mod text;

pub use catalogue::Lang;
pub use message::{Message, Value};
pub use note::{Note, Part, Tone};

/// A [`Message`]: an id and its values, to be put into words later.
///
/// Write each id as one literal: that is how a test finds the missing and the unused ones.
#[macro_export]
macro_rules! message {
    ($id:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::Message::new($id, [$((stringify!($name), $crate::Value::from($value))),*])
    };
}

/// A [`message!`], put into the words of a [`Lang`] at once.
#[macro_export]
macro_rules! say {
    ($lang:expr, $($message:tt)*) => {
        $crate::message!($($message)*).say($lang)
    };
}
