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
mod note;
pub mod style;
pub mod text;

pub use catalogue::Lang;
pub use fluent_bundle::FluentArgs as Values;
pub use note::{Note, Part, Tone};

/// The message with this id in a [`Lang`], with its values filled in.
///
/// Write each id as one literal: that is how a test finds the missing and the unused ones.
#[macro_export]
macro_rules! say {
    ($lang:expr, $id:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $lang.say($id, &$crate::Values::from_iter::<[(&str, $crate::Value<'_>); _]>(
            [$((stringify!($name), $value.into())),*]
        ))
    };
}

/// A number or a text in a message.
pub use fluent_bundle::FluentValue as Value;
