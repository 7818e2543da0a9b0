//! Words in English and Korean.

/// The language of rules, reports and replays.
#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Lang {
    /// English.
    // Help on a value would make clap spread every `--help` over twice the lines.
    #[value(help = None)]
    En,
    /// Korean.
    #[value(help = None)]
    Ko,
}

impl Lang {
    /// Whichever of the two is in this language.
    pub fn pick<T>(self, en: T, ko: T) -> T {
        match self {
            Self::En => en,
            Self::Ko => ko,
        }
    }
}

/// A fixed phrase in both languages.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Text {
    /// English.
    pub en: &'static str,
    /// Korean.
    pub ko: &'static str,
}

impl Text {
    /// A phrase from its two wordings.
    pub const fn new(en: &'static str, ko: &'static str) -> Self {
        Self { en, ko }
    }

    /// The wording in `lang`.
    pub fn get(self, lang: Lang) -> &'static str {
        lang.pick(self.en, self.ko)
    }
}

/// Formats the English or the Korean template: `say!(lang, "turn {turn}", "{turn}턴")`.
#[macro_export]
macro_rules! say {
    ($lang:expr, $en:literal, $ko:literal $(, $name:ident = $value:expr)* $(,)?) => {
        match $lang {
            $crate::Lang::En => format!($en $(, $name = $value)*),
            $crate::Lang::Ko => format!($ko $(, $name = $value)*),
        }
    };
}
