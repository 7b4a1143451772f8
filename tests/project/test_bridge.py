import pytest

from yukon_module.tools.bridge import Answer, Bridge, NodeError

QUESTIONS = """
    export function repeat({ text, times }) {
      process.stdout.write('chatter');
      return { longText: text.repeat(times) };
    }
    export const giveNumber = () => ({ longText: 5 });
    export const fail = async () => null.field;
    export const leave = () => process.exit(3);
"""


class Repeated(Answer):
    long_text: str


@pytest.fixture
def node(tmp_path):
    (tmp_path / "questions.mjs").write_text(QUESTIONS)
    with Bridge(tmp_path / "questions.mjs") as bridge:
        yield bridge


def test_a_long_answer_arrives_whole_whatever_else_is_printed(node):
    text = "é\n\ud800"
    assert node.ask("repeat", Repeated, text=text, times=10**6).long_text == text * 10**6
    assert node.printed == "chatter\n"


def test_each_way_to_fail_says_what_happened(node):
    for question, said in (
        ("giveNumber", "gave 5 as giveNumber.longText"),
        ("fail", "TypeError"),
        ("leave", "exit status 3"),
        ("repeat", "exit status 3"),
    ):
        with pytest.raises(NodeError, match=said):
            node.ask(question, Repeated)
