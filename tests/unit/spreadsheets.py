"""Spreadsheet files for the tests, each made of sheets by name."""

import datetime
import io
import zipfile

import openpyxl
import xlwt


def _saved(workbook):
    workbook.save(file := io.BytesIO())
    return file.getvalue()


def xlsx(**sheets):
    workbook = openpyxl.Workbook(write_only=True)
    for name, rows in sheets.items():
        sheet = workbook.create_sheet(name)
        for row in rows:
            sheet.append(row)
    return _saved(workbook)


def xls(**sheets):
    workbook, dated = xlwt.Workbook(), xlwt.easyxf(num_format_str="D/M/YY")
    for name, rows in sheets.items():
        sheet = workbook.add_sheet(name)
        for top, row in enumerate(rows):
            for left, value in enumerate(row):
                sheet.write(top, left, value, *[dated] * isinstance(value, datetime.date))
    return _saved(workbook)


def ods(**sheets):
    def cell(value):
        if isinstance(value, str):
            kind = f'office:value-type="string"><text:p>{value}</text:p>'
        elif isinstance(value, datetime.date):
            kind = f'office:value-type="date" office:date-value="{value}">'
        else:
            kind = f'office:value-type="float" office:value="{value}">'
        return f"<table:table-cell {kind}</table:table-cell>"

    tables = "".join(
        f'<table:table table:name="{name}">'
        + "".join(f"<table:table-row>{''.join(map(cell, row))}</table:table-row>" for row in rows)
        + "</table:table>"
        for name, rows in sheets.items()
    )
    with zipfile.ZipFile(file := io.BytesIO(), "w") as archive:
        archive.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        archive.writestr("META-INF/manifest.xml", "<manifest:manifest/>")
        archive.writestr("content.xml", f"<office:spreadsheet>{tables}</office:spreadsheet>")
    return file.getvalue()
