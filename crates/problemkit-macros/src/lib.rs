//! Turns a `problem.toml` or a `words.toml` into Rust items, so that a fault in it stops the build.
//!
//! This crate is internal to gridlab. It is used through `problemkit::problem!`, `texts!` and `#[steps]`.

mod file;
mod info;
mod items;
mod steps;
#[cfg(test)]
mod tests;
mod words;

use std::path::Path;
use std::{env, fs};

use proc_macro2::TokenStream;
use quote::quote;

use crate::file::{Entries, File};
use crate::words::Words;

/// Expands to the items of the `problem.toml` beside the calling crate's manifest.
#[proc_macro]
pub fn words(_: proc_macro::TokenStream) -> proc_macro::TokenStream {
    from_file("problem.toml", |text| expand(&env::var("CARGO_PKG_NAME").unwrap_or_default(), text))
}

/// Expands to a module for each table of the `words.toml` beside the calling crate's manifest.
///
/// An entry `some-id` has an `en` and a `ko` wording. It becomes the `Text` `SOME_ID`, or, if it has
/// placeholders, a struct `SomeId` that has a field for each and implements `Say`.
#[proc_macro]
pub fn texts(_: proc_macro::TokenStream) -> proc_macro::TokenStream {
    from_file("words.toml", expand_texts)
}

/// Makes a step of each method that is marked `#[step(Name)]`. `problemkit` documents it.
#[proc_macro_attribute]
pub fn steps(
    shown: proc_macro::TokenStream,
    block: proc_macro::TokenStream,
) -> proc_macro::TokenStream {
    steps::expand(&shown.into(), block.into()).unwrap_or_else(syn::Error::into_compile_error).into()
}

fn from_file(
    name: &str,
    expand: impl FnOnce(&str) -> Result<TokenStream, String>,
) -> proc_macro::TokenStream {
    let path = Path::new(&env::var("CARGO_MANIFEST_DIR").unwrap_or_default()).join(name);
    let text = fs::read_to_string(&path).map_err(|error| error.to_string());
    let items = text.and_then(|text| expand(&text)).unwrap_or_else(|error| {
        let message = format!("{}: {error}", path.display());
        quote!(compile_error!(#message);)
    });
    quote! {
        // Including the file makes Cargo rebuild the crate when it changes. The caller is in `src`.
        const _: &[u8] = include_bytes!(concat!("../", #name));
        #items
    }
    .into()
}

fn expand_texts(text: &str) -> Result<TokenStream, String> {
    let groups: Entries<Entries<Words>> =
        toml::from_str(text).map_err(|error| error.to_string())?;
    let module = |(group, texts): (&str, &Entries<Words>)| {
        texts.keys().chain([group]).try_for_each(file::check_key)?;
        Ok(items::module(&group.replace('-', "_"), texts, items::text))
    };
    groups.entries().map(module).collect()
}

fn expand(id: &str, text: &str) -> Result<TokenStream, String> {
    let file: File = toml::from_str(text).map_err(|error| error.to_string())?;
    file.check()?;
    let (info, items) = (info::expand(id, &file), items::expand(&file));
    Ok(quote!(#info #items))
}
