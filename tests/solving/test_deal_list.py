import pytest

from yukon_module.errors import YukonError
from yukon_module.solving.deal_list import read_deals


@pytest.fixture
def read_file(tmp_path):
    def read(text):
        (tmp_path / "deals.csv").write_bytes(text.encode())
        return list(read_deals(str(tmp_path / "deals.csv")))

    return read


@pytest.mark.parametrize(
    ("arguments", "deals"),
    [
        (["5,8,13"], [5, 8, 13]),
        (["5,8,130"], [5, 8, 130]),
        (["1-2,1200"], [1, 2, 1200]),
        (["99-100,200-201"], [99, 100, 200, 201]),
        (["100", "200"], [100, 200]),
        (["100, 200;300"], [100, 200, 300]),
        (["098,099,100"], [98, 99, 100]),
        (["1", "-", "3"], [1, 2, 3]),
        (["10,001-10,500"], range(10001, 10501)),
        (["10", "001-10 002"], [10001, 10002]),
        (["500-1,200"], range(500, 1201)),
        (["1-1,000", "1,048,576"], [*range(1, 1001), 1048576]),
        (["12\u202f345; 12'346; 12.347; 12_348"], range(12345, 12349)),
    ],
)
def test_arguments_with_one_reading(arguments, deals):
    assert list(read_deals(*arguments)) == list(deals)


def test_every_deal_takes_no_room():
    assert len(read_deals("1-2147483647, 5")) == 2147483647


@pytest.mark.parametrize(
    ("text", "named"),
    [
        ("12,345", "write 12345 if those are thousands, or 12, 345 for a list"),
        ("12 345", "write 12345 .* or 12, 345"),
        ("7 1-2,500", "write 1-2500 .* or 1-2, 500"),
        ("4,294,967,295", "write 4294967295"),
        ("5,8,1,050", "1,050 is ambiguous"),
        ("5.000", "write 5 or 5000"),
    ],
)
def test_two_readings_are_refused(read_file, text, named):
    with pytest.raises(YukonError, match=named):
        read_deals(text)
    with pytest.raises(YukonError, match=f"line 2: .*{named}"):
        read_file(f"7\n{text}\n")


@pytest.mark.parametrize(
    "text",
    [
        "\ufeff12345\r\n5 - 5 # the first\r\n\r\n8,5\r\n",
        "deal\n5\n8\n12345",
        "牌局\n5.0\n8.0\n12345.0\n",
        '"5"\n"8"\n"12,345"\n',
        '"5","8","12,345",,\n',
        "My deals of 2024\n\nDeal\n5\n8\n12\u00a0345\n",
        'Tries;Deal;Note\n3;5;"hard;\nsee 7"\n4;8;#1\n;;\n2;12.345;\n',
        'deal,verdict,nodes,ms\n5,won,1,2\n8,won,3,4\n"12,345",won,6,7\n',
    ],
)
def test_lists_as_they_are_saved(read_file, text):
    assert read_file(text) == [5, 8, 12345]


@pytest.mark.parametrize(
    ("text", "named"),
    [
        ("l2\n5\n", "line 1: 'l2' is not a deal"),
        ("game,tries\n5,3\n", "line 1: .*a column called deal"),
        ("deal,note\n12,345,hard\n", "line 2: there are more cells"),
        ("deal\n5\n#REF!\n", "line 3: '#REF!' is not a deal"),
        ("deal\n", "holds no deal"),
    ],
)
def test_a_doubtful_file_is_refused(read_file, text, named):
    with pytest.raises(YukonError, match=named):
        read_file(text)
