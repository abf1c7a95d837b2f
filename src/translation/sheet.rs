//! A translator's spreadsheet of dialogue, as CSV.

use crate::{Error, Result, error::check_size};
use std::rc::Rc;

/// In bytes.
const LARGEST_FILE: usize = 32 << 20;
/// As many as a spreadsheet has.
const MOST_COLUMNS: usize = 16_384;
/// Rows times columns.
const MOST_CELLS: usize = 2_000_000;
const MOST_TITLE_ROWS: usize = 10;

/// The whole of one file, so that writing it again loses no column or row of the translator's own.
pub(crate) struct Sheet {
    pub file: Rc<str>,
    /// A spreadsheet saves with a comma, a semicolon or a tab, depending on the country.
    #[cfg_attr(not(feature = "tools"), allow(dead_code))]
    pub delimiter: u8,
    /// Whatever stands above the header, as it is written, without its last line end.
    #[cfg_attr(not(feature = "tools"), allow(dead_code))]
    pub title: String,
    pub header: Vec<String>,
    /// Each row's line in the file, and a cell for each column of the header.
    pub cells: Vec<(u32, Vec<String>)>,
}

/// The translation of one line.
pub(crate) struct Row {
    pub id: String,
    pub text: String,
    /// What it is a translation of, if the sheet says.
    pub source: Option<String>,
    /// Whether the sheet marks it as made for older words.
    pub is_stale: bool,
    pub file: Rc<str>,
    pub line: u32,
}

impl Row {
    pub fn locate(&self, error: Error) -> Error {
        error.in_file(&self.file).at_line(self.line)
    }
}

impl Sheet {
    /// A row that is at fault is noted, and left out.
    pub fn parse(text: &str, file: &str, faults: &mut Vec<Error>) -> Result<Self> {
        let fault = |message: &str, line| Error::new(message).in_file(file).at_line(line);
        check_size(text.len(), LARGEST_FILE).map_err(|error| error.in_file(file))?;
        let reader = |delimiter| {
            csv::ReaderBuilder::new()
                .delimiter(delimiter)
                .flexible(true)
                .has_headers(false)
                .from_reader(text.as_bytes())
        };
        let find_header = |delimiter| {
            let is_header = |row: &csv::StringRecord| {
                ["id", "text"].iter().all(|name| row.iter().take(MOST_COLUMNS).any(|cell| is_named(cell, name)))
            };
            let mut rows = reader(delimiter).into_records().map_while(Result::ok).take(MOST_TITLE_ROWS + 1).enumerate();
            rows.find(|(_, row)| is_header(row)).map(|(above, row)| (delimiter, above, row))
        };
        let (delimiter, above, header) = (b",;\t".iter().copied().find_map(find_header))
            .ok_or_else(|| fault("the first row must name the columns, among them `id` and `text`", 1))?;
        if header.len() > MOST_COLUMNS {
            return Err(fault(&format!("a sheet can have at most {MOST_COLUMNS} columns"), above as u32 + 1));
        }
        let title = text.get(..header.position().map_or(0, |at| at.byte() as usize)).unwrap_or_default();
        let title = title.trim_end_matches(['\r', '\n']).into();
        let header = header.iter().map(String::from).collect();
        let mut sheet = Self { file: file.into(), delimiter, title, header, cells: Vec::new() };
        let mut rows = 0;
        for record in reader(delimiter).records().skip(above + 1) {
            let record = record.map_err(|error| Error::new(error).in_file(file))?;
            // A row's position is that of any line ends before it.
            let (line, byte) = record.position().map_or((1, 0), |at| (at.line() as usize, at.byte() as usize));
            let skipped = text.bytes().skip(byte).take_while(|byte| b"\r\n".contains(byte));
            let line = (line + skipped.filter(|&byte| byte == b'\n').count()) as u32;
            if record.iter().all(|cell| cell.trim().is_empty()) {
                continue;
            }
            rows += 1;
            if rows * sheet.header.len() > MOST_CELLS {
                return Err(fault(&format!("a sheet can have at most {MOST_CELLS} cells"), line));
            } else if record.iter().any(|cell| cell.starts_with(" \"")) {
                faults.push(fault("a quoted cell cannot have a space before it", line));
            } else if record.len() > sheet.header.len() {
                faults.push(fault("this row has more cells than there are columns: is some text not in quotes?", line));
            } else if record.iter().any(|cell| cell.contains("\nline:")) {
                // Every later quote is then taken the wrong way round.
                return Err(fault("a quote in this row is never closed", line));
            } else {
                let mut cells: Vec<_> = record.iter().map(String::from).collect();
                cells.resize(sheet.header.len(), String::new());
                sheet.cells.push((line, cells));
            }
        }
        Ok(sheet)
    }

    pub fn column(&self, name: &str) -> Option<usize> {
        self.header.iter().position(|other| is_named(other, name))
    }

    /// Those that have an id. Any others are the translator's notes.
    pub fn rows(&self) -> impl Iterator<Item = Row> {
        let [id, text, source, was] = ["id", "text", "source", "was"].map(|name| self.column(name));
        self.cells.iter().filter_map(move |(line, cells)| {
            let cell = |column: Option<usize>| column.map(|column| cells[column].trim().replace("\r\n", "\n"));
            let id = cell(id).filter(|id| !id.is_empty())?;
            let is_stale = cell(was).is_some_and(|was| !was.is_empty());
            let source = cell(source).filter(|source| !source.is_empty());
            Some(Row { id, text: cell(text)?, source, is_stale, file: self.file.clone(), line: *line })
        })
    }
}

fn is_named(cell: &str, name: &str) -> bool {
    cell.trim().eq_ignore_ascii_case(name)
}
