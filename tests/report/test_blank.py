import pytest

from tdexam.files.source import example, examples


def blank(cli, name, *options):
    done = cli("solve", example(name), "--blank", *options)
    assert done.code == 0
    return done


def test_every_cell_has_a_blank_so_that_none_is_given_away(cli):
    names = [each["name"] for each in blank(cli, "sarsa", "-f", "json").json["blanks"]]
    assert names == ["Q(s1,a1)", "Q(s1,a2)", "Q(s2,a1)", "Q(s2,a2)"]
    assert not any(secret in blank(cli, "sarsa").out for secret in ("2.25", "0.125", "←", "target"))


def test_only_what_the_file_asks_has_a_blank(cli):
    names = [each["name"] for each in blank(cli, "samples", "-f", "json").json["blanks"]]
    assert names == ["Q(high,search)", "greedy(high)", "delta(3)"]


def test_a_part_does_not_show_the_table_that_the_part_before_asks_for(cli):
    assert "4.5" not in blank(cli, "parts").out  # V(Plank 2) = 0.5·9 after part a


@pytest.mark.parametrize(
    ("name", "words"),
    [("sarsa-lambda", "replacing"), ("td-lambda", "accumulate"), ("expected-sarsa", "ε-greedy"), ("find-alpha", "1.2")],
)
def test_it_states_all_that_the_answer_depends_on(cli, name, words):
    assert words in blank(cli, name).out


@pytest.mark.parametrize("name", examples())
def test_every_example_can_be_set(cli, name):
    assert 'class="box"' in blank(cli, name, "-f", "html").out
