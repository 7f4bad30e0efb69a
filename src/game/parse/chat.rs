//! Text that is copied and pasted, perhaps by way of a chat program.

/// Undoes what a chat program does to a line on its way: code marks, curled quotes, long dashes and stray spaces.
pub fn unchat(pasted: &str) -> String {
    let is_unseen =
        |letter: char| matches!(letter, '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}');
    let plain = pasted
        .replace(is_unseen, "")
        .replace(['‘', '’'], "'")
        .replace(['“', '”', '„'], "\"")
        .replace(['–', '—', '−'], "-")
        .replace('…', "...")
        .replace('`', " ");
    plain.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// A seed as it is copied. One that pasting would change goes between `«` and `»`, which keep it as it is.
pub fn seed_to_text(seed: &str) -> String {
    if seed_from_text(seed) == seed {
        seed.to_owned()
    } else {
        format!("«{seed}»")
    }
}

pub fn seed_from_text(pasted: &str) -> String {
    let bare = pasted.trim_matches(|letter: char| letter.is_whitespace() || letter == '`');
    let exact = bare
        .strip_prefix('«')
        .and_then(|rest| rest.strip_suffix('»'));
    exact.map_or_else(|| unchat(pasted), str::to_owned)
}
