"""links.py KIT: makes sure that every link in a kit's pages leads somewhere.

A link to a part of the repository that is not packed becomes plain text. Any other dead link fails.
"""

import re
import sys
from pathlib import Path

LINK = re.compile(r"!?\[([^\]]*)\]\((?!\w+:)([^)#\s]*)#?([^)\s]*)\)")
REPOSITORY = Path(__file__).resolve().parents[2]


def anchors(page):
    headings = re.findall(r"^#+ (.*)", page.read_text(encoding="utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def mend(link, page, kit):
    text, path, anchor = link.groups()
    target = (page.parent / path).resolve() if path else page
    if target.exists() and (not anchor or anchor in anchors(target)):
        return link[0]
    if not target.exists() and (REPOSITORY / target.relative_to(kit)).exists():
        return f"{text} (in the source code)"
    sys.exit(f"{page.relative_to(kit)} has a dead link: {link[0]}")


def main(kit):
    for page in kit.rglob("*.md"):
        text = LINK.sub(lambda link: mend(link, page, kit), page.read_text(encoding="utf-8"))
        page.write_text(text, encoding="utf-8")


main(Path(sys.argv[1]).resolve())
