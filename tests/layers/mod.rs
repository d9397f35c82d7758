//! A folder of the source uses only the folders on lower lines.

use std::fs;
use std::path::Path;

/// The top line first. Folders that share a line know nothing of each other.
const LAYERS: [&[&str]; 5] = [
    &["cli"],
    &["games", "host"],
    &["starship", "shell", "serial", "media", "store"],
    &["contract"],
    &["common"],
];

fn line_of(folder: &str) -> Option<usize> {
    LAYERS.iter().position(|line| line.contains(&folder))
}

/// The paths in `source` that `folder` may not use. `depth` is how many modules deep the file is.
fn forbidden(folder: &str, depth: usize, source: &str) -> Vec<String> {
    let code = source.lines().filter(|line| !line.trim().starts_with("//"));
    let code = code
        .collect::<String>()
        .replace(&"super::".repeat(depth), "crate::");
    let first_word = |path: &str| {
        path.split(|c: char| !c.is_alphanumeric())
            .next()
            .map(str::to_owned)
    };
    // `crate::{..}` gives an empty word, and is refused because it could hide anything.
    let is_forbidden = |used: &String| {
        used.is_empty()
            || (used != folder && line_of(used).is_some_and(|line| Some(line) <= line_of(folder)))
    };
    let paths = code.split("crate::").skip(1);
    paths.filter_map(first_word).filter(is_forbidden).collect()
}

fn check(folder: &str, path: &Path, depth: usize) {
    if path.is_dir() {
        for entry in fs::read_dir(path).unwrap() {
            let path = entry.unwrap().path();
            check(
                folder,
                &path,
                depth + usize::from(!path.ends_with("mod.rs")),
            );
        }
    } else {
        let used = forbidden(folder, depth, &fs::read_to_string(path).unwrap());
        assert!(used.is_empty(), "{} uses {used:?}", path.display());
    }
}

#[test]
fn no_folder_uses_one_above_it_or_beside_it() {
    for entry in fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/src")).unwrap() {
        let path = entry.unwrap().path();
        let name = path.file_name().unwrap().to_str().unwrap();
        if !["lib.rs", "main.rs"].contains(&name) {
            assert!(line_of(name).is_some(), "{name} is in no layer");
            check(name, &path, 1);
        }
    }
}

#[test]
fn a_use_upward_or_sideways_is_seen_however_it_is_written() {
    assert_eq!(
        forbidden("store", 2, "use crate::games::bridge;"),
        ["games"]
    );
    assert_eq!(
        forbidden("store", 2, "super::super::media::draw()"),
        ["media"]
    );
    assert_eq!(
        forbidden("store", 2, "use crate::{common, games};").len(),
        1
    );
    assert!(
        forbidden(
            "store",
            2,
            "use crate::common::text; use crate::store::Store;"
        )
        .is_empty()
    );
}
