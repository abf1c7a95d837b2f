//! The `translate` command: ids for lines of dialogue, and a sheet of them for each translator.

use super::rewrite::rewrite;
use crate::{
    App, Assets, Error, Result, Translation,
    story::{
        self, Story,
        yarn::{Program, SourceLine},
    },
    translation::{FOLDER, Sheet},
};
use rustc_hash::{FxHashMap, FxHashSet};
use std::{
    fmt::Write,
    fs,
    hash::Hasher,
    path::{Path, PathBuf},
};

const SHEET: &str = "dialogue.csv";
const COLUMNS: [&str; 6] = ["id", "node", "source", "text", "values", "was"];
const BYTE_ORDER_MARK: &str = "\u{feff}";

/// A file to write, and what it must still hold at that moment.
struct Edit {
    path: PathBuf,
    old: Option<Vec<u8>>,
    new: Vec<u8>,
}

impl<G: 'static> App<G> {
    /// Does what the `translate` command does, and gives its report.
    ///
    /// Each line of dialogue that has no `#line:` id gets one. Each of the game's languages, and each of `new_languages`,
    /// gets its `dialogue.csv` brought up to date, with every translation kept. If anything is wrong, nothing is written.
    pub fn translate(mut self, new_languages: &[&str]) -> Result<String> {
        let root = self.assets.root().map(Path::to_owned);
        let root = root.ok_or_else(|| Error::new("the game's files are not in a folder: give `--assets DIR`"))?;
        let story = story::read(&mut self.assets, self.dialogue.as_deref(), None, self.commands)?;
        let translation = Translation::read(&mut self.assets, &self.language)?;
        let (tagged, mut edits) = tag(&story, &root)?;
        let tagged = tagged.program();
        let untagged = story.program().lines().filter(|line| line.id.is_none()).count();
        let mut report = format!("gave ids to {untagged} of {} lines\n", tagged.lines().count());
        for (code, folder) in folders(&mut self.assets, new_languages)? {
            if code == translation.own_language() {
                continue;
            }
            let summary = export(&mut self.assets, tagged, &translation, &root, &folder, &mut edits)?;
            _ = writeln!(report, "{folder}: {summary}, {} messages missing", translation.missing(&code).len());
        }
        edits.retain(|edit| edit.old.as_ref() != Some(&edit.new));
        edits.iter().try_for_each(Edit::check)?;
        edits.iter().try_for_each(|edit| rewrite(&edit.path, &edit.new)).map(|()| report)
    }
}

/// The code and the folder of each language, old and new.
fn folders(assets: &mut Assets, new: &[&str]) -> Result<Vec<(String, String)>> {
    let old = if assets.has(FOLDER) { assets.list(FOLDER)? } else { Vec::new() };
    let old = old.into_iter().filter_map(|folder| Some((Translation::code(folder.rsplit('/').next()?).ok()?, folder)));
    let mut all: Vec<_> = old.filter(|(_, folder)| !folder.contains('.')).collect();
    for code in new {
        let code = Translation::code(code)?;
        if all.iter().all(|(other, _)| *other != code) {
            all.push((code.clone(), format!("{FOLDER}/{code}")));
        }
    }
    Ok(all)
}

/// The story with an id on every line, and the edits that put those in. No other byte changes.
fn tag<G: 'static>(story: &Story<G>, root: &Path) -> Result<(Story<G>, Vec<Edit>)> {
    let program = story.program();
    let mut taken: FxHashSet<_> = program.lines().filter_map(|line| line.id.map(String::from)).collect();
    let mut untagged = program.lines().filter(|line| line.id.is_none()).peekable();
    let (mut files, mut edits) = (Vec::new(), Vec::new());
    for (name, source) in program.files() {
        let (mut text, mut copied) = (String::new(), 0);
        while let Some(line) = untagged.next_if(|line| line.file == name) {
            _ = write!(text, "{} #{}", &source[copied..line.end], new_id(&line, &mut taken));
            copied = line.end;
        }
        text += &source[copied..];
        if copied > 0 {
            let path = root.join(name);
            let old = fs::read(&path).map_err(|error| Error::new(error).in_file(name))?;
            let mark = old
                .strip_suffix(source.as_bytes())
                .filter(|mark| mark.is_empty() || *mark == BYTE_ORDER_MARK.as_bytes());
            let mark =
                mark.ok_or_else(|| Error::new("ids can only be added to UTF-8: save it as that").in_file(name))?;
            edits.push(Edit { path, new: [mark, text.as_bytes()].concat(), old: Some(old) });
        }
        files.push((name, text));
    }
    let tagged = Story::compile(files, story.commands().clone()).map_err(|mut errors| errors.remove(0))?;
    let says = |line: SourceLine| (line.text.to_owned(), line.tags.to_vec(), line.line);
    let lines = || tagged.program().lines();
    if !lines().map(says).eq(program.lines().map(says)) || lines().any(|line| line.id.is_none()) {
        return Err(Error::new("adding ids would change the dialogue, so nothing was written"));
    }
    Ok((tagged, edits))
}

/// It comes from the line itself, so that writers who add lines on two branches do not pick the same.
fn new_id(line: &SourceLine, taken: &mut FxHashSet<String>) -> String {
    let mut hasher = fnv::FnvHasher::default();
    hasher.write(format!("{} {} {}", line.node, line.line, line.text).as_bytes());
    loop {
        let id = format!("line:{:08x}", (hasher.finish() >> 32) ^ (hasher.finish() & 0xffff_ffff));
        if taken.insert(id.clone()) {
            return id;
        }
        hasher.write_u8(1);
    }
}

/// Adds the edits that bring one language up to date, and says how it stands.
fn export(
    assets: &mut Assets,
    program: &Program,
    translation: &Translation,
    root: &Path,
    folder: &str,
    edits: &mut Vec<Edit>,
) -> Result<String> {
    let mut find = |extension| if assets.has(folder) { assets.find_all(folder, extension) } else { Ok(Vec::new()) };
    if find("ftl")?.is_empty() {
        let comment = |line: &str| if line.is_empty() || line.starts_with('#') { "" } else { "# " };
        let words: String =
            translation.stock_messages().lines().map(|line| format!("{}{line}\n", comment(line))).collect();
        let new = format!("## Translate each line, and remove its `# `.\n\n# language-name = English\n{words}").into();
        edits.push(Edit { path: root.join(folder).join("interface.ftl"), old: None, new });
    }
    let (file, old, text) = match &find("csv")?[..] {
        [] => (format!("{folder}/{SHEET}"), None, COLUMNS.join(",")),
        [file] => (file.clone(), Some(assets.bytes(file)?.into_owned()), assets.text(file)?),
        _ => return Err(Error::new("there is more than one CSV file here: keep one").in_file(folder)),
    };
    let mut faults = Vec::new();
    let mut sheet = Sheet::parse(&text, &file, &mut faults)?;
    faults.into_iter().try_for_each(Err)?;
    let summary = update(&mut sheet, program);
    // Without the mark, Excel reads it in the wrong encoding.
    let start = format!("{BYTE_ORDER_MARK}{}{}", sheet.title, if sheet.title.is_empty() { "" } else { "\n" });
    let mut writer = csv::WriterBuilder::new().delimiter(sheet.delimiter).from_writer(start.into_bytes());
    let mut rows = [&sheet.header].into_iter().chain(sheet.cells.iter().map(|(_, cells)| cells));
    rows.try_for_each(|row| writer.write_record(row)).map_err(Error::new)?;
    edits.push(Edit { path: root.join(file), old, new: writer.into_inner().map_err(Error::new)? });
    Ok(summary)
}

/// Gives the sheet a row for each line, in the order of the script. Rows that no line needs stay, at the end.
fn update(sheet: &mut Sheet, program: &Program) -> String {
    let [id, node, source, text, values, was] = COLUMNS.map(|name| {
        sheet.column(name).unwrap_or_else(|| {
            sheet.header.push(name.into());
            sheet.header.len() - 1
        })
    });
    let width = sheet.header.len();
    let mut old: Vec<_> = std::mem::take(&mut sheet.cells).into_iter().map(|(_, cells)| cells).collect();
    old.iter_mut().for_each(|cells| cells.resize(width, String::new()));
    // Of two rows with one id, the one with a translation counts.
    let mut order: Vec<_> = (0..old.len()).collect();
    order.sort_by_key(|&index| !old[index][text].trim().is_empty());
    let by_id: FxHashMap<_, _> = order.into_iter().map(|index| (old[index][id].trim().to_owned(), index)).collect();
    let (mut untranslated, mut changed) = (0, 0);
    for line in program.lines() {
        let line_id = line.id.unwrap_or_default();
        let mut row =
            by_id.get(line_id).map_or_else(|| vec![String::new(); width], |&index| std::mem::take(&mut old[index]));
        let is_translated = !row[text].trim().is_empty();
        if is_translated && row[was].is_empty() && row[source].trim() != line.text {
            row[was] = row[source].clone();
        }
        (row[id], row[node], row[source]) = (line_id.into(), line.node.into(), line.text.into());
        row[values] = line
            .values
            .iter()
            .enumerate()
            .map(|(index, value)| format!("{{{index}}} = {value}"))
            .collect::<Vec<_>>()
            .join(", ");
        untranslated += usize::from(!is_translated);
        changed += usize::from(!row[was].is_empty());
        sheet.cells.push((0, row));
    }
    for mut row in old.into_iter().filter(|row| !row.is_empty()) {
        let is_line = !row[id].trim().is_empty();
        let has_own_work =
            (0..width).any(|column| ![id, node, source, values].contains(&column) && !row[column].is_empty());
        if is_line && program.line(row[id].trim()).is_none() {
            row[node] = "(removed)".into();
        }
        sheet.cells.extend((has_own_work || !is_line).then_some((0, row)));
    }
    format!("{untranslated} lines to translate, {changed} changed since they were translated")
}

impl Edit {
    fn check(&self) -> Result<()> {
        let fault = |message| Err(Error::new(message).in_file(self.path.display()));
        if fs::read(&self.path).ok() != self.old {
            return fault("this changed while it was being worked on: run the command again");
        } else if fs::metadata(&self.path).is_ok_and(|about| about.permissions().readonly()) {
            return fault("this is read-only, so nothing was written");
        }
        Ok(())
    }
}
