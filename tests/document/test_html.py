from html.parser import HTMLParser

from tdexam.document import html
from tdexam.i18n import speaking
from tests.document.pages import MARKUP, all_examples, everywhere, oversized

VOID = {"meta", "br", "wbr"}
CHILDREN = {"mfrac": 2, "msub": 2, "msup": 2, "msubsup": 3}


class Page(HTMLParser):
    """Checks that tags nest and that MathML's elements have their arguments."""

    def __init__(self, document):
        super().__init__()
        self.open, self.tags, self.text, self.attributes = [["", 0]], set(), "", set()
        self.feed(html.write(document).decode())
        assert len(self.open) == 1

    def handle_starttag(self, tag, attributes):
        self.tags.add(tag)
        self.attributes.update(name for name, _value in attributes)
        self.open[-1][1] += 1
        self.open += [[tag, 0]] * (tag not in VOID)

    def handle_endtag(self, tag):
        opened, count = self.open.pop()
        assert (opened, count) == (tag, CHILDREN.get(tag, count))

    def handle_data(self, data):
        self.text += data.replace("\xa0", " ")


def test_every_example_is_well_formed_mathml_that_needs_no_network():
    page = Page(all_examples())
    assert {"math", "mfrac", "msub", "msup"} <= page.tags
    assert not {"script", "link", "img"} & page.tags
    assert not {"src", "href"} & page.attributes
    assert "\0" not in page.text


def test_users_text_stays_text():
    page = Page(everywhere(MARKUP))
    assert "b" not in page.tags
    assert page.text.count(MARKUP) == 21


def test_a_long_formula_is_set_in_pieces_so_that_it_can_wrap():
    assert html.write(oversized()).count(b"</math><wbr><math>") > 150


def test_the_page_names_its_language():
    with speaking("zh"):
        assert '<html lang="zh-Hans">' in html.write(everywhere("状态")).decode()
