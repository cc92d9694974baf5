//! The three ways to declare XML: an element, a choice of elements, and a set of keywords.

/// Declares a struct that is read from an element. Each field says where it is written:
///
/// - `attribute bonus: Bonus` is `bonus="5"`
/// - `entry attack as "Attack": Number` is `<Attack>5</Attack>`
/// - `text rows: Rows` is the element's own text
/// - `child effects: Vec<Effect>` is child elements
///
/// A field is required unless it is an `Option`, a `Vec`, or has a default after `=`. The doc
/// comments are the modders' reference. `check path;` after the struct names a function
/// `(&Self, &Node, &mut Reader)` for mistakes that lie between fields.
macro_rules! element {
    (
        $(#[doc = $doc:literal])*
        $(#[derive($($derive:path),*)])?
        pub struct $name:ident $(as $tag:literal)? $(merged $merging:ident)? {
            $(
                $(#[doc = $field_doc:literal])*
                $role:ident $field:ident $(as $field_tag:literal)? : $type:ty $(= $default:expr)?
            ),* $(,)?
        }
        $(check $check:path;)?
    ) => {
        $(#[doc = $doc])*
        #[derive(Clone, Debug, serde::Serialize, serde::Deserialize $($(, $derive)*)?)]
        pub struct $name {
            $($(#[doc = $field_doc])* pub $field: $type,)*
            #[allow(dead_code, reason = "an element that no later check points at never reads it")]
            pub place: $crate::xml::Place,
        }

        impl $name {
            pub const DECLARATION: $crate::xml::Declaration = $crate::xml::Declaration {
                name: element!(@first $($tag,)? stringify!($name),),
                path: concat!(module_path!(), "::", stringify!($name)),
                doc: &[$($doc),*],
                merging: element!(@first $($crate::xml::Merging::$merging,)? $crate::xml::Merging::Replaced,),
                fields: &[$($crate::xml::Field {
                    name: element!(@first $($field_tag,)? stringify!($field),),
                    doc: &[$($field_doc),*],
                    holds: element!(@holds $role $type),
                    presence: element!(@presence $role $type $(, $default)?),
                    default: element!(@spelled $role $type $(, $default)?),
                }),*],
            };
        }

        impl $crate::xml::Walk for $name {
            fn walk<'a>(&'a self, visit: $crate::xml::Visit<'a, '_>) {
                visit($crate::xml::Piece::new(self, self.place));
                $(element!(@walk $role element!(@first $($field_tag,)? stringify!($field),), &self.$field, self.place, visit);)*
            }
        }

        impl $crate::xml::Element for $name {
            const DECLARATIONS: &'static [&'static $crate::xml::Declaration] = &[&Self::DECLARATION];

            fn read(node: &$crate::xml::Node, reader: &mut $crate::xml::Reader) -> Option<Self> {
                let fields = &mut reader.fields(node, &Self::DECLARATION)?;
                $(let $field = fields.$role::<$type>(element!(@first $(Some($default),)? None,));)*
                let sound = fields.finish();
                let element = Self { $($field: $field?,)* place: node.place };
                $($check(&element, node, reader);)?
                sound.then_some(element)
            }

            fn digest(&self, digest: &mut $crate::xml::Digest) {
                digest.element(Self::DECLARATION.name, |_digest| {$(
                    let name = element!(@first $($field_tag,)? stringify!($field),);
                    let default: Option<$type> = element!(@first $(Some($default),)? None,);
                    element!(@digest $role _digest, name, &self.$field, default);
                )*});
            }
        }
    };
    (@first $first:expr, $($rest:expr,)*) => { $first };
    (@holds attribute $type:ty) => { $crate::xml::Holds::Attribute(element!(@form $type)) };
    (@holds entry $type:ty) => { $crate::xml::Holds::Entry(element!(@form $type)) };
    (@holds text $type:ty) => { $crate::xml::Holds::Text(element!(@form $type)) };
    (@holds child $type:ty) => {
        $crate::xml::Holds::Child(<<$type as $crate::xml::Children>::Child as $crate::xml::Element>::declarations)
    };
    (@form $type:ty) => { <<$type as $crate::xml::Optional>::Value as $crate::xml::Value>::form };
    (@presence $role:ident $type:ty, $default:expr) => { $crate::xml::Presence::Optional };
    (@presence child $type:ty) => { <$type as $crate::xml::Children>::PRESENCE };
    (@presence $role:ident $type:ty) => { <$type as $crate::xml::Optional>::PRESENCE };
    (@spelled child $($rest:tt)*) => { None };
    (@spelled $role:ident $type:ty) => { None };
    (@spelled $role:ident $type:ty, $default:expr) => { Some(|| <$type>::to_string(&$default)) };
    (@walk child $name:expr, $field:expr, $place:expr, $visit:ident) => { $crate::xml::walk_children($field, $visit) };
    (@walk $role:ident $($rest:tt)*) => { $crate::xml::walk_values($($rest)*) };
    (@digest child $digest:ident, $name:ident, $($rest:tt)*) => { let _ = $name; $digest.children($($rest)*) };
    (@digest $role:ident $digest:ident, $($rest:tt)*) => { $digest.value($($rest)*) };
}

/// Declares an enum that is read from any one of several elements. With `as dyn Trait`, it derefs
/// to that trait of whichever one it holds.
macro_rules! choice {
    ($(#[doc = $doc:literal])* pub enum $name:ident as dyn $trait:ident { $($variant:ident($type:ty),)* }) => {
        choice! { $(#[doc = $doc])* pub enum $name { $($variant($type),)* } }

        impl std::ops::Deref for $name {
            type Target = dyn $trait;

            fn deref(&self) -> &Self::Target {
                match self { $(Self::$variant(inner) => inner,)* }
            }
        }
    };
    ($(#[doc = $doc:literal])* pub enum $name:ident { $($variant:ident($type:ty),)* }) => {
        $(#[doc = $doc])*
        #[derive(Clone, Debug, serde::Serialize, serde::Deserialize)]
        pub enum $name { $($variant($type),)* }

        impl $name {
            pub fn place(&self) -> $crate::xml::Place {
                match self { $(Self::$variant(inner) => inner.place,)* }
            }

            pub fn declaration(&self) -> &'static $crate::xml::Declaration {
                match self { $(Self::$variant(_) => &<$type>::DECLARATION,)* }
            }
        }

        impl $crate::xml::Walk for $name {
            fn walk<'a>(&'a self, visit: $crate::xml::Visit<'a, '_>) {
                visit($crate::xml::Piece::new(self, self.place()));
                match self { $(Self::$variant(inner) => $crate::xml::Walk::walk(inner, visit),)* }
            }
        }

        impl $crate::xml::Element for $name {
            const DECLARATIONS: &'static [&'static $crate::xml::Declaration] = &[$(&<$type>::DECLARATION),*];

            fn read(node: &$crate::xml::Node, reader: &mut $crate::xml::Reader) -> Option<Self> {
                $(if node.is(<$type>::DECLARATION.name) {
                    return <$type as $crate::xml::Element>::read(node, reader).map(Self::$variant);
                })*
                None
            }

            fn digest(&self, digest: &mut $crate::xml::Digest) {
                match self { $(Self::$variant(inner) => $crate::xml::Element::digest(inner, digest),)* }
            }
        }
    };
}

/// Declares an enum that is written as one of some words; `$what` names it in messages.
macro_rules! keywords {
    (
        $(#[$meta:meta])*
        pub enum $name:ident as $what:literal { $($(#[$variant_meta:meta])* $variant:ident = $word:literal,)* }
    ) => {
        $(#[$meta])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[derive(serde::Serialize, serde::Deserialize)]
        pub enum $name { $($(#[$variant_meta])* #[serde(rename = $word)] $variant,)* }

        impl $name {
            pub const WORDS: &'static [&'static str] = &[$($word),*];
            pub const ALL: [Self; Self::WORDS.len()] = [$(Self::$variant),*];

            pub const fn word(self) -> &'static str {
                Self::WORDS[self as usize]
            }

            pub fn from_word(word: &str) -> Option<Self> {
                Self::ALL.into_iter().find(|one| one.word().eq_ignore_ascii_case(word))
            }
        }

        impl std::fmt::Display for $name {
            fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
                f.pad(self.word())
            }
        }

        impl $crate::xml::Value for $name {
            fn form() -> $crate::xml::Form {
                $crate::xml::Form::Keyword(Self::WORDS)
            }

            fn parse(written: &str, reader: &$crate::xml::Reader) -> std::result::Result<Self, $crate::xml::Invalid> {
                let unknown = || reader.unknown($what, written, Self::WORDS.iter().copied()).into();
                Self::from_word(written).ok_or_else(unknown)
            }
        }
    };
}

pub(crate) use {choice, element, keywords};
