from textwrap import dedent

import pytest

from auditor.errors import AuditorError
from auditor.model import limits
from auditor.study.paper.layout import entries_of
from auditor.study.paper.numbers import numbers_in
from auditor.study.paper.reading import read_paper


def paper(folder, name, text):
    (folder / name).write_text(dedent(text).lstrip("\n"), encoding="utf-8")
    return read_paper(folder / name)


def numbers(found):
    return [
        (e.cell.line, e.number.printed, "|".join(e.row_labels), "|".join(e.column_labels))
        for grid in found.grids
        for e in entries_of(grid)
    ]


@pytest.mark.parametrize(
    ("text", "printed"),
    [
        ("86.3 ± 0.2", ["86.3"]),
        ("86.3% (+/- 0.2)", ["86.3"]),
        ("76.1 / 92.9", ["76.1", "92.9"]),
        ("76.1 (+1.2)", ["76.1", "+1.2"]),
        ("-120.5", ["-120.5"]),
        ("1,234.5†", ["1,234.5"]),
        ("86,3", ["86,3"]),
        (".913", [".913"]),
        ("3.1e-4", ["3.1e-4"]),
        ("70.1 (n=2)", ["70.1"]),
        ("mAP: 41.2", ["41.2"]),
        ("4.0.0", []),
        ("ResNet-50", []),
        ("5-shot", []),
        ("3 layers", []),
        ("9" * 400, []),
    ],
)
def test_the_numbers_of_a_cell(text, printed):
    assert [number.printed for number in numbers_in(text)] == printed


def test_a_pipe_table_with_markup_and_two_header_rows(tmp_path):
    text = """
        ```
        | not | 1.5 |
        |---|---|
        ```
        | Data | Horizon | Lin | | Att | |
        |---|---|---|---|---|---|
        | | | MSE | MAE | MSE | MAE |
        | Power | 96 | **0.38** | $0.40_{\\pm 0.01}$ | - | - |
        | | 192 | [0.41](a.log)<sup>1</sup> | | | 0.44 &pm; 0.02 |
    """
    assert numbers(paper(tmp_path, "p.md", text)) == [
        (8, "0.38", "Power|96", "Lin|MSE"),
        (8, "0.40", "Power|96", "Lin|MAE"),
        (9, "0.41", "Power|192", "Lin|MSE"),
        (9, "0.44", "Power|192", "Att|MAE"),
    ]


def test_an_html_table_with_merged_cells_blank_lines_and_no_end_tags(tmp_path):
    text = """
        <table>
          <tr><th rowspan=2>Net</th><th colspan="2">Cars</th></tr>
          <tr><th>Top-1<th>Top-5

            <tr><td rowspan="2">Big</td>
            <td><b>71.2</b></td>
            <td>
              90.1
            </td></tr>
          <tr><td>71.9<td>90.4
    """
    assert numbers(paper(tmp_path, "p.md", text)) == [
        (6, "71.2", "Big", "Cars|Top-1"),
        (8, "90.1", "Big", "Cars|Top-5"),
        (10, "71.9", "Big", "Cars|Top-1"),
        (10, "90.4", "Big", "Cars|Top-5"),
    ]


def test_ticks_name_the_parts_of_an_ablation(tmp_path):
    text = "| Aug | EMA | Acc |\n|-|-|-|\n| ✓ | | 70.1 |\n| ✓ | ✓ | 70.9 |\n| | ✓ | 69.0 |"
    assert [row for _, _, row, _ in numbers(paper(tmp_path, "p.md", text))] == [
        "Aug",
        "Aug|EMA",
        "EMA",
    ]


def test_a_tabular_with_macros_merged_cells_and_comments(tmp_path):
    text = r"""
        \newcommand{\net}{FooNet}
        \newcommand{\res}[2]{$#1_{\pm #2}$}
        \begin{table}\caption{On \emph{cars}.}
        \begin{tabular}{@{}ll*{2}{c}@{}}\toprule
        & & \multicolumn{2}{c}{Shots} \\ \cmidrule(lr){3-4}
        Net & Size & 1 & 5 \\ \midrule
        % Old & x & 1.0 & 2.0 \\
        \rowcolor{gray!15}\multirow{2}{*}{\net~\cite{a19}} & S & \textbf{61.2}\% &
          \res{75.0}{0.3} \\[2pt]
        & \begin{tabular}{c}very\\large\end{tabular} & {\color{red}\bf 63.4}$^\dagger$ & -- \\
        \bottomrule\end{tabular}\end{table}
    """
    found = paper(tmp_path, "p.tex", text)
    assert numbers(found) == [
        (8, "61.2", "FooNet|S", "Shots|1"),
        (9, "75.0", "FooNet|S", "Shots|5"),
        (10, "63.4", "FooNet|very large", "Shots|1"),
    ]
    assert entries_of(found.grids[0])[1].number.spread.printed == "0.3"
    assert found.grids[0].caption == "On cars."


def test_a_longtable_drops_its_repeated_head_and_its_foot(tmp_path):
    text = r"""
        \begin{longtable}{lc}
        \caption{Results}\\ \hline Net & Acc \\ \hline \endfirsthead
        Net & Acc (continued) \\ \endhead
        \multicolumn{2}{r}{more} \\ \endfoot
        A & 70.1 \\
        \end{longtable}
    """
    assert numbers(paper(tmp_path, "p.tex", text)) == [(5, "70.1", "A", "Acc")]


def test_a_malformed_table_costs_no_other(tmp_path):
    table = "\\begin{tabular}{lc}\nNet & Acc \\\\\nA & %s \\\\\n\\end{tabular}\n"
    endless = r"\def\x{\y\y\y\y\y\y\y\y} \def\y{\x\x\x\x\x\x\x\x}" + table % "\\x"
    found = paper(tmp_path, "p.tex", table % "\\textbf{70.1" + endless + table % "70.2")
    assert [printed for _, printed, _, _ in numbers(found)] == ["70.2"]
    assert len(found.problems) == 2


def test_a_macro_that_calls_itself_is_left_as_it_is(tmp_path):
    text = r"""
        \newcommand{\best}{\@ifstar\best@starred\best@plain}
        \def\again{more\again\again\again\again}
        \begin{tabular}{lc} Net & Acc \\ A\again & \best{70.1} \end{tabular}
    """
    assert numbers(paper(tmp_path, "p.tex", text)) == [(3, "70.1", "A", "Acc")]


def test_the_tables_of_a_paper_share_what_macros_may_add(tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "MACRO_BYTES", 1000)
    table = "\\begin{tabular}{lc} Net & Acc \\\\ %s & 70.1 \\end{tabular}\n"
    text = "\\def\\name{" + "long " * 60 + "}\n" + table % "\\name" * 3 + table % "B"
    found = paper(tmp_path, "p.tex", text)
    assert [line for line, *_ in numbers(found)] == [2, 3, 5]
    (problem,) = found.problems
    assert problem.endswith(
        ":4: a table was skipped, because it is too long, or its macros expand too far"
    )


def test_input_cites_its_own_file_and_stays_inside_the_folder(tmp_path):
    (tmp_path / "paper" / "tables").mkdir(parents=True)
    (tmp_path / "outside.tex").write_text("B & 99.9 \\\\")
    (tmp_path / "paper/link.tex").symlink_to(tmp_path / "outside.tex")
    (tmp_path / "paper/tables/rows.tex").write_text("\nA & 70.1 \\\\\n\\input{main}")
    text = (
        r"\begin{tabular}{lc} Net & Acc \\ \input{tables/rows} "
        r"\input{../outside} \input{link} \end{tabular}"
    )
    found = paper(tmp_path / "paper", "main.tex", text)
    (entry,) = entries_of(found.grids[0])
    assert (entry.cell.file, entry.cell.line) == (str(tmp_path / "paper/tables/rows.tex"), 2)
    assert ["outside the paper's folder" in problem for problem in found.problems] == [True, True]


def test_a_file_from_windows_reads_as_a_clean_one(tmp_path):
    (tmp_path / "p.md").write_bytes(b"\xef\xbb\xbf| Net | Acc |\r\n|-|-|\r\n| A | 70.1 |\r\n")
    assert numbers(read_paper(tmp_path / "p.md")) == [(3, "70.1", "A", "Acc")]


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("p.pdf", b"", "is a PDF"),
        ("p.tex", b"%PDF-1.7", "is a PDF"),
        ("a.log", b"", "not a paper"),
        ("p.md", "x".encode("utf-16-le"), "UTF-8"),
    ],
)
def test_what_is_no_paper_is_refused(tmp_path, name, content, cause):
    (tmp_path / name).write_bytes(content)
    with pytest.raises(AuditorError, match=cause):
        read_paper(tmp_path / name)


SMALL_TABLES = {
    "a.md": "| Model | Loss |\n|-|-|\n| a | 0.5 |\n\n",
    "a.tex": "\\begin{tabular}{lc} Model & Loss \\\\ a & 0.5 \\end{tabular}\n",
}


@pytest.mark.parametrize("name", SMALL_TABLES)
def test_the_tables_of_a_paper_share_a_limit_on_cells(tmp_path, monkeypatch, name):
    monkeypatch.setattr(limits, "PAPER_CELLS", 8)
    assert len(paper(tmp_path, name, SMALL_TABLES[name] * 2).grids) == 2
    with pytest.raises(AuditorError, match="over 8 cells"):
        paper(tmp_path, name, SMALL_TABLES[name] * 3)


@pytest.mark.parametrize("name", SMALL_TABLES)
def test_columns_that_were_left_out_are_a_problem(tmp_path, monkeypatch, name):
    monkeypatch.setattr(limits, "TABLE_COLUMNS", 1)
    (problem,) = paper(tmp_path, name, SMALL_TABLES[name]).problems
    assert problem.endswith(f"{name}:1: only 1 columns were read")


def test_definitions_that_never_close_cost_no_table(tmp_path):
    text = "\\newcommand{\\a}{" * 20_000 + "\\newcommand\\b[" * 20_000 + SMALL_TABLES["a.tex"]
    assert numbers(paper(tmp_path, "a.tex", text)) == [(1, "0.5", "a", "Loss")]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
@pytest.mark.parametrize("name", SMALL_TABLES)
def test_a_paper_that_windows_saved_reads_the_same(tmp_path, name, encoding):
    clean = numbers(paper(tmp_path, name, SMALL_TABLES[name]))
    (tmp_path / name).write_text(SMALL_TABLES[name], encoding, newline="\r\n")
    assert numbers(read_paper(tmp_path / name)) == clean != []


def test_an_indented_table_with_too_few_dashes_is_still_read(tmp_path):
    text = "Results\n\n     | Net | Acc | F1 |\n     |---|---|\n     | A | 70.1 | 65.2 |"
    assert [line for line, *_ in numbers(paper(tmp_path, "p.md", text))] == [5, 5]
