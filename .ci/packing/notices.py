"""notices.py TARGET FOLDER C_RUNTIME_LICENCE...: gathers the licences of all that a program links."""

import json
import re
import shutil
import subprocess
import sys
from pathlib import Path

LICENCE_FILE = re.compile(r"((un)?licen[cs]e|copying|copyright|notice)", re.IGNORECASE)
STD_LICENCES = ["Apache-2.0", "BSD-2-Clause", "LLVM-exception", "MIT", "Unicode-3.0"]
GCC_LICENCES = ["GCC-exception-3.1", "GPL-3.0-or-later"]

INDEX = """\
Bridge Crew's program contains other people's work. This folder holds the terms on which they give
it. They are not terms for Bridge Crew itself.

crates.txt       The Rust libraries, and where to get the source of each, which is used unchanged.
spleen-font.txt  The Spleen font, by Frederic Cambus.
rust             Rust's standard library.
c-runtime        Start-up and support code from the C library and from GCC, whose Runtime Library
                 Exception applies.
"""


def output(*command):
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True).stdout


RUST_DOCS = Path(output("rustc", "--print", "sysroot").strip(), "share/doc/rust")


def standard_text(licence):
    return RUST_DOCS / "licenses" / f"{licence}.txt"


def linked_crates(target):
    """The crates in the program, without those that run only while it is built."""
    tree = output("cargo", "tree", "--locked", "--target", target, "--prefix=none",
                  "--edges=normal,no-proc-macro")
    linked = {tuple(line.split()[:2]) for line in tree.splitlines()}
    metadata = output("cargo", "metadata", "--locked", "--format-version=1",
                      "--filter-platform", target)
    return [crate for crate in json.loads(metadata)["packages"]
            if crate["source"] and (crate["name"], "v" + crate["version"]) in linked]


def folder_of(crate):
    return Path(crate["manifest_path"]).parent


def licence_texts(crate):
    """Each licence file in a crate, by name. One with none gets the standard text that it names."""
    folder = folder_of(crate)
    names = sorted(path.relative_to(folder) for path in folder.rglob("*")
                   if path.is_file() and path.suffix != ".rs")
    texts = {name: (folder / name).read_text(encoding="utf-8")
             for name in names if any(LICENCE_FILE.match(part) for part in name.parts)}
    # Such a crate's own file may only point to the licence.
    if crate["license"] == "MPL-2.0":
        texts["MPL-2.0"] = Path("/usr/share/common-licenses/MPL-2.0").read_text()
    if texts:
        return texts
    standard = standard_text(re.split(" OR |/", crate["license"])[0])
    if " AND " in crate["license"] or not standard.exists() or not crate["authors"]:
        sys.exit(f"{crate['name']} has no licence file, and no standard text can stand in for one")
    text = standard.read_text().replace("<year> <copyright holders>", ", ".join(crate["authors"]))
    return {"The crate has no licence file, so this is the standard text, with its authors": text}


def describe(crates):
    """Gives the lines of crates.txt. A text that several crates share is printed once."""
    first_under = {}
    for crate in crates:
        title = f"{crate['name']} {crate['version']}"
        yield f"{'=' * 79}\n{title}\nLicence: {crate['license']}"
        yield f"Source: https://crates.io/crates/{crate['name']}/{crate['version']}\n"
        for name, text in licence_texts(crate).items():
            place = f"{name} of {title}"
            first = first_under.setdefault(tuple(text.split()), place)
            yield f"--- {name}\n\n{text.rstrip() if first == place else f'The same as {first}.'}\n"


def copy_into(folder, files):
    folder.mkdir()
    for file in files:
        shutil.copy(file, folder)


def main(target, folder, *c_runtime):
    folder, crates = Path(folder), linked_crates(target)
    font = next(crate for crate in crates if crate["name"] == "spleen-font")
    folder.mkdir()
    (folder / "README.txt").write_text(INDEX)
    (folder / "crates.txt").write_text("\n".join(describe(crates)), encoding="utf-8")
    shutil.copy(folder_of(font) / "fonts/LICENSE", folder / "spleen-font.txt")
    copy_into(folder / "rust", [RUST_DOCS / "COPYRIGHT-library.html", *map(standard_text, STD_LICENCES)])
    copy_into(folder / "c-runtime", [*c_runtime, *map(standard_text, GCC_LICENCES)])


main(*sys.argv[1:])
