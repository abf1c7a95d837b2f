//! XML to a tree. Names stay slices of the text, which is how their lines are found later.

use super::{Document, Node, TEXT, Value};
use crate::{Result, assets::Limit};
use quick_xml::{
    Reader, XmlVersion,
    escape::unescape,
    events::{BytesStart, Event},
};
use std::{borrow::Cow, fmt::Display};

/// The cause of a fault, which is yet to be given its line.
type Fault = Box<dyn std::error::Error>;

pub(super) fn parse(document: &Document) -> Result<Node<'_>> {
    let mut reader = Reader::from_str(&document.text);
    reader.config_mut().expand_empty_elements = true;
    let mut open = Vec::new();
    loop {
        let start = reader.buffer_position() as usize;
        let line = || document.line_at(start);
        let event = reader.read_event().map_err(|error| {
            let is_cut = !document.text.get(start..).unwrap_or_default().contains('>');
            document.error(line(), if is_cut { "the file is cut short".into() } else { malformed(error) })
        })?;
        if let Some(root) = take(event, document, &mut open).map_err(|fault| document.error(line(), fault))? {
            return Ok(root);
        }
    }
}

/// Adds an event to the elements that are open, and gives back the outermost when it closes.
fn take<'a>(event: Event<'a>, document: &'a Document, open: &mut Vec<Node<'a>>) -> Result<Option<Node<'a>>, Fault> {
    match event {
        Event::Start(start) => {
            Limit::Nesting.check(open.len() + 1)?;
            open.push(element(&start, document)?);
        }
        Event::End(_) => match (open.pop(), open.last_mut()) {
            (Some(mut node), Some(parent)) => {
                node.fields.shrink_to_fit();
                parent.fields.push((node.tag.into(), Value::Node(node)));
            }
            (root, _) => return Ok(root),
        },
        Event::Text(text) => append(open, text.xml10_content()?),
        Event::CData(text) => append(open, text.xml10_content()?),
        Event::GeneralRef(name) => append(open, unescape(&format!("&{};", name.decode()?))?.into_owned().into()),
        Event::Eof => {
            let cause = open.last().map_or("it has no element".into(), |node| format!("<{}> is not closed", node.tag));
            return Err(format!("the file is cut short: {cause}").into());
        }
        _ => {}
    }
    Ok(None)
}

fn element<'a>(start: &BytesStart, document: &'a Document) -> Result<Node<'a>, Fault> {
    let slice = |part: &[u8]| document.offset_of(part).and_then(|at| document.text.get(at..at + part.len()));
    let tag = slice(start.name().0).filter(|tag| !tag.is_empty()).ok_or("malformed XML: an element has no name")?;
    document.count_values(1)?;
    let mut fields = Vec::new();
    for attribute in start.attributes() {
        document.count_values(1)?;
        let attribute = attribute.map_err(malformed)?;
        let value = attribute.normalized_value(XmlVersion::Implicit1_0).map_err(malformed)?;
        let value = slice(value.as_bytes()).map_or_else(|| value.into_owned().into(), Cow::Borrowed);
        fields.push((slice(attribute.key.0).unwrap_or_default().into(), Value::Text(value)));
    }
    Ok(Node::new(document, tag, fields))
}

fn malformed(cause: impl Display) -> String {
    format!("malformed XML: {cause}")
}

/// Keeps the text of the elements whose text means something. In the others it is only indentation.
fn append<'a>(open: &mut [Node<'a>], text: Cow<'a, str>) {
    let Some(node) = open.last_mut().filter(|node| matches!(node.tag, "data" | "chunk" | "property" | "item" | "text"))
    else {
        return;
    };
    match node.fields.last_mut() {
        Some((name, Value::Text(so_far))) if name == TEXT => so_far.to_mut().push_str(&text),
        Some((_, Value::Node(_))) => {}
        _ => node.fields.push((TEXT.into(), Value::Text(text))),
    }
}
