import re

import pytest

from tests.docs.pages import MANUAL, PAGES, README, ROOT, prose


def relative_links(text):
    targets = re.findall(r'(?:\]\(|src=")([^)"\s]+)', text)
    return [target for target in targets if "://" not in target]


def anchors(page):
    headings = re.findall(r"^#+ (.*)", prose(page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


def resolves(link, page):
    path, _, anchor = link.partition("#")
    target = page.parent / path if path else page
    return target.exists() and (not anchor or anchor in anchors(target))


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_relative_link_leads_to_a_file_and_its_heading(page):
    assert [link for link in relative_links(prose(page)) if not resolves(link, page)] == []


def test_the_readme_lists_every_page():
    contents = prose(README).split("## Documentation\n")[1]
    listed = re.findall(r"^\| \[.*?\]\((.*?)\)", contents, re.MULTILINE)
    assert sorted(ROOT / link for link in listed) == MANUAL
