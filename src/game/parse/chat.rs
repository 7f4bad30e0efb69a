//! Repairs text that has been through a chat program or a word processor.

/// What chat programs and word processors put into text, each with what was typed in its place.
const REPAIRS: [(&str, &str); 5] = [
    ("‘’", "'"),
    ("“”„", "\""),
    ("–—−", "-"),
    ("…", "..."),
    // Zero-width characters and direction marks, which cannot be seen.
    (
        "\u{200b}\u{200c}\u{200d}\u{200e}\u{200f}\u{2060}\u{feff}",
        "",
    ),
];

fn repair(letter: char) -> Option<&'static str> {
    REPAIRS
        .iter()
        .find(|(changed, _)| changed.contains(letter))
        .map(|&(_, typed)| typed)
}

/// The straight quote or hyphen that a curled quote or long dash stands for. Any other character is returned as it is.
pub fn straighten(letter: char) -> char {
    repair(letter)
        .and_then(|typed| typed.parse().ok())
        .unwrap_or(letter)
}

/// Undoes what a chat program does to a line on its way: code marks, curled quotes, long dashes and stray spaces.
pub fn unchat(pasted: &str) -> String {
    let mut plain = String::new();
    for letter in pasted.chars() {
        match repair(letter) {
            Some(typed) => plain.push_str(typed),
            None if letter == '`' => plain.push(' '),
            None => plain.push(letter),
        }
    }
    plain.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// The text that a seed is copied as. A seed that [`unchat`] would change goes between `«` and `»`, which protect it.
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
