"""Class lists: only names are printed, and only pupils get sheets."""

import re
from zipfile import ZipFile

import pytest

from packbuilder.formats.name_list import read_class
from packbuilder.logic.errors import InputError

NAMES = ["Ada Lovelace", "Jörg Müller", "Siobhán O'Brien"]
LINES = "\n".join(NAMES) + "\n"
HALVES = "Ada,Lovelace\nJörg,Müller\nSiobhán,O'Brien\n"
NOTED = "Ada Lovelace;dyslexia\nJörg Müller;\nSiobhán O'Brien;asthma\n"


@pytest.fixture
def read(tmp_path):
    def read_saved(saved, columns=None):
        (tmp_path / "class.csv").write_bytes(saved.encode() if isinstance(saved, str) else saved)
        names, _, notes = read_class(tmp_path / "class.csv", columns)
        return names, notes

    return read_saved


@pytest.mark.parametrize(
    "saved",
    [
        "Ada Lovelace\r\n\r\n  Jörg  Müller \r\nSiobhán O'Brien\r\n".encode("utf-16"),
        "# 4B\n1. Ada Lovelace\n2) Jo\u0308rg Müller\n- Siobhán\xa0O'Brien",
        "Class 4B\n\nPupil's name\n" + LINES,
        ("Name\n" + LINES).encode("cp1252"),
        "Class 4B;;\nNr;Name;Vorname\n1;Lovelace;Ada\n2;Müller;Jörg\n;;\n3;O'Brien;Siobhán\n",
        'sep=,\nFirst Name,Last_Name,Notes\nAda,Lovelace,"a, b\nc"\nJörg,Müller,\nSiobhán,O\'Brien,\n',
        "Surname,First name,Notes\nLovelace,Ada,a\tb; c\nMüller,Jörg,\nO'Brien,Siobhán,\n",
        "1\tAda Lovelace\n2\tJörg Müller\n3\tSiobhán O'Brien\n",
        "Name of pupil;Notes\n" + NOTED,
        "| Name | Notes |\n| --- | --- |\n" + "".join(f"| {name} | shy |\n" for name in NAMES),
        "Preferred name,Surname\n" + HALVES,
        "Student First Name,Student Last Name\n" + HALVES,
        "First name,Preferred name,Surname\nAugusta,Ada,Lovelace\nJörg,,Müller\nSiobhán,,O'Brien\n",
        "Name,First name\n" + "".join(f"{name},{name.split()[0]}\n" for name in NAMES),
        "Student,Name,Parent name\n" + "".join(f"{at},{name},Mum\n" for at, name in enumerate(NAMES)),
        "Name;Notes\nAda Lovelace;\nName;Notes\nJörg Müller;\nSiobhán O'Brien;\n",
    ],
)
def test_a_class_list_reads_the_same_however_it_was_saved(read, saved):
    assert read(saved)[0] == NAMES


@pytest.mark.parametrize(
    ("saved", "other"),
    [
        ("Name:,Mrs Smith\nClass:,4B\nFirst name,Surname\n" + HALVES, "Name:"),
        ("Name:,Mrs Smith\n" + LINES, "Name:"),
        ("Name,Mrs Smith\nFirst name,Surname\n" + HALVES, "Name"),
        ("Class 4B\n" + LINES, "Class 4B"),
        ("Name;Notes\n" + NOTED + "Average;7\n", "Average"),
        (LINES + "Total: 3\n", "Total: 3"),
    ],
)
def test_rows_around_the_pupils_get_no_sheet_and_are_named(read, saved, other):
    names, (note,) = read(saved)
    assert (names, f'"{other}"' in note) == (NAMES, True)


@pytest.mark.parametrize(
    ("headings", "row"),
    [
        ("Nombre;Primer apellido;Segundo apellido", "Lucía;Muñoz;Peña"),
        ("Apellido 1;Apellido 2;Nombre", "Muñoz;Peña;Lucía"),
        ("1er apellido;2º apellido;Nombre", "Muñoz;Peña;Lucía"),
        ("APELLIDO PATERNO;APELLIDO MATERNO;NOMBRE(S)", "Muñoz;Peña;Lucía"),
        ("Apellidos;Nombres", "Muñoz Peña;Lucía"),
        *(
            (heading, "Lucía Muñoz Peña")
            for heading in (
                *("Alumno/a", "Estudiante", "Nombre del alumno", "Apellidos y nombre", "Apellidos, Nombre"),
                *("Schüler/in", "Name, Vorname", "Nom de l\u2019élève", "NOM Prénom"),
            )
        ),
    ],
)
def test_a_school_registers_headings_give_the_whole_name(read, headings, row):
    assert read(f"N.º;{headings};Grupo\n1;{row};Azul\n") == (["Lucía Muñoz Peña"], [])


@pytest.mark.parametrize(
    ("saved", "columns"),
    [
        (NOTED, "1"),
        (HALVES, "1,2"),
        ("Lovelace, Ada\nMüller, Jörg\nO'Brien, Siobhán", "2, 1"),
        ("Name\n" + NOTED.replace(";", ","), "1"),
        ("Who;Notes\n" + NOTED, "1"),
        ("Vardas,Pavardė\n" + HALVES, "vardas,Pavardė"),
        ("Mokinys,Pisteet\n" + LINES.replace("\n", ",7\n"), "1"),
        ("Name;Name\n" + NOTED, "1"),
    ],
)
def test_columns_that_are_not_certain_are_shown_and_can_be_chosen(read, saved, columns):
    with pytest.raises(InputError, match=r"(?s)\n  1: .*\n  2: .*--name-columns"):
        read(saved)
    assert read(saved, columns)[0] == NAMES


@pytest.mark.parametrize(
    ("saved", "odd"),
    [
        ("Mokinys\n" + LINES, "Mokinys"),
        ("Luokka 4B\n" + LINES, "Luokka 4B"),
        (f"Name;Notes\n{NOTED}Vidurkis;7", "Vidurkis"),
    ],
)
def test_a_first_or_last_row_that_is_unlike_the_others_stops_until_it_is_settled(read, saved, odd):
    with pytest.raises(InputError, match=f'"{odd}" is unlike the other names') as refusal:
        read(saved)
    assert odd in read(saved, str(refusal.value).split()[-1])[0]
    assert read(re.sub(f"{odd}.*", "", saved))[0] == NAMES


@pytest.mark.parametrize(
    "names", [["Group 1", "Group 2", "Group 3"], ["Max", "Mark", "Last", "Min"], ["Sam", "Child", "Alex"], ["Sam"]]
)
def test_pupils_may_be_called_like_other_things(read, names):
    assert read("\n".join(names)) == (names, [])


def test_excels_csv_from_poland_keeps_its_letters(read):
    assert read("Imię;Nazwisko\r\nŁukasz;Wójcik\r\n".encode("cp1250"))[0] == ["Łukasz Wójcik"]


def test_namesakes_are_told_apart(read):
    assert read("Sam\nAlex\nSam\n")[0] == ["Sam (1)", "Alex", "Sam (2)"]
    assert read('"Lovelace, Ada"\n"Babbage, Charles"\n')[0] == ["Lovelace, Ada", "Babbage, Charles"]


@pytest.mark.parametrize(
    ("saved", "columns", "complaint"),
    [
        ("\n\n", None, "no names"),
        ("Name\n", None, "no names"),
        (b"PK\x03\x04", None, "Save it as .xlsx"),
        (b"%PDF", None, "Save it as .xlsx"),
        (HALVES, "3", '"3" is not one of its columns'),
        (HALVES, "Surname", '"surname" is not one of its columns'),
        (HALVES, "", "no list of columns"),
    ],
)
def test_what_is_no_class_list_is_refused(read, saved, columns, complaint):
    with pytest.raises(InputError, match=complaint):
        read(saved, columns)


def write_ods(archive, sheets):
    def table(number, rows):
        cell = '<table:table-cell office:value-type="string"><text:p>{}</text:p></table:table-cell>'
        body = "".join(f"<table:table-row>{''.join(map(cell.format, row))}</table:table-row>" for row in rows)
        return f'<table:table table:name="S{number}">{body}</table:table>'

    tables = "".join(table(*sheet) for sheet in enumerate(sheets))
    archive.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
    archive.writestr("META-INF/manifest.xml", "<manifest:manifest/>")
    archive.writestr("content.xml", f"<office:spreadsheet>{tables}</office:spreadsheet>")


def xlsx_cell(value):
    return f"<c><v>{value}</v></c>" if isinstance(value, int) else f'<c t="inlineStr"><is><t>{value}</t></is></c>'


def write_xlsx(archive, sheets):
    schema = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"
    listed = links = ""
    for number, rows in enumerate(sheets, 1):
        body = "".join(f"<row>{''.join(map(xlsx_cell, row))}</row>" for row in rows)
        archive.writestr(f"xl/worksheets/{number}.xml", f"<worksheet><sheetData>{body}</sheetData></worksheet>")
        listed += f'<sheet name="S{number}" sheetId="{number}" r:id="r{number}"/>'
        links += f'<Relationship Id="r{number}" Type="{schema}/worksheet" Target="worksheets/{number}.xml"/>'
    root = f'<Relationship Id="r" Type="{schema}/officeDocument" Target="xl/workbook.xml"/>'
    archive.writestr("_rels/.rels", f"<Relationships>{root}</Relationships>")
    archive.writestr("xl/workbook.xml", f'<workbook xmlns:r="{schema}"><sheets>{listed}</sheets></workbook>')
    archive.writestr("xl/_rels/workbook.xml.rels", f"<Relationships>{links}</Relationships>")


def test_a_workbooks_long_numbers_keep_their_digits(tmp_path):
    with ZipFile(tmp_path / "class", "w") as archive:
        write_xlsx(archive, [[[20270001, "Ada Lovelace"], [20270002, "Alan Turing"]]])
    assert read_class(tmp_path / "class").names == ["Ada Lovelace", "Alan Turing"]
    assert read_class(tmp_path / "class", "1").names == ["20270001", "20270002"]


@pytest.mark.parametrize("write", [write_ods, write_xlsx])
def test_a_workbook_is_read_if_one_sheet_is_the_class(tmp_path, write):
    def read(*sheets):
        with ZipFile(tmp_path / "class", "w") as archive:
            write(archive, sheets)
        return read_class(tmp_path / "class").names

    register = [["Name", "Notes"], *([name, "shy"] for name in NAMES)]
    assert read([["Trips"], ["Zoo"]], register, []) == NAMES
    with pytest.raises(InputError, match="2 of its sheets"):
        read(register, register)


def test_a_heading_in_an_unknown_language_is_no_pupil_though_its_column_is_chosen_by_number(read):
    with pytest.raises(InputError, match=r'"Mokinys" is unlike.*by their headings.*a row of headings'):
        read("Mokinys;Pastabos\n" + NOTED, "1")
    assert read("Mokinys;Pastabos\n" + NOTED, "Mokinys")[0] == NAMES
    assert read("Name\nSam;shy\n" + NOTED, "1")[0] == ["Sam", *NAMES]


@pytest.mark.parametrize("heading", ["Etunimi,Sukunimi", "Ad\u0131,Soyad\u0131", "Όνομα,Επώνυμο"])
@pytest.mark.parametrize("columns", [None, "1,2"])
def test_headings_in_further_languages(read, heading, columns):
    assert read(f"{heading}\n{HALVES}", columns)[0] == NAMES


@pytest.mark.parametrize("title", ["Mrs Smith's class", "Pupil list", "Klassenliste"])
def test_a_title_of_plain_words_is_no_pupil(read, title):
    assert read(f"{title}\n{LINES}")[0] == NAMES


@pytest.mark.parametrize("line", ["Sam Lee - dyslexia", "Sam Lee (asthma)", "Class 4C"])
def test_a_remark_or_a_title_among_the_names_is_printed_only_on_purpose(read, line):
    with pytest.raises(InputError, match=r"add --name-columns 1$"):
        read(f"{LINES}{line}\nBo Li\n")
    assert read(f"{LINES}{line}\nBo Li\n", "1")[0] == [*NAMES, line, "Bo Li"]


def test_an_open_quotation_mark_swallows_no_pupil(read):
    with pytest.raises(InputError, match="never closed"):
        read('Name,Notes\nAlan,"shy\nAda,\n')
