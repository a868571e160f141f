"""Prints as JSON what openpyxl reads of a workbook, in its two modes."""

import json
import sys

import openpyxl


def read(read_only):
    sheet = openpyxl.load_workbook(sys.argv[1], read_only=read_only).active
    return {"dimension": sheet.calculate_dimension(), "rows": list(sheet.values)}


json.dump([read(False), read(True)], sys.stdout, default=lambda time: time.isoformat())
