//! Yarn Spinner's own test scripts, each with a plan of what it should say.

use crate::corpus::{Case, check_all};
use tallgrass::{
    Assets, Error, Random, Result,
    flags::{EventId, Flags, Type, Value},
    story::yarn::{Host, Line, Machine, Parameter, Program, Signature, Step},
};

#[test]
#[ignore = "needs TALLGRASS_DATA"]
fn yarn() {
    check_all(&["yarn"], check);
}

fn check(assets: &mut Assets, case: &Case) -> Result<()> {
    // As in Yarn Spinner's tests, the compiler is not told of the `dummy_` functions, and has to infer their types.
    let any = |name: &str, count, result| Signature {
        name: name.into(),
        parameters: vec![Parameter::of(None); count],
        result,
    };
    let functions = [any("assert", 1, Some(Type::Bool)), any("add_three_operands", 3, Some(Type::Number))];
    let compiled = Program::compile([(&case.file, assets.text(&case.file)?)], &functions);
    match (case.rest["outcome"].as_str(), compiled) {
        (Some("compile-error"), Ok(_)) => Err(Error::new("it compiles, and should not")),
        (Some("compile-error"), Err(_)) | (Some("compiles"), Ok(_)) => Ok(()),
        (_, Err(mut errors)) => Err(errors.remove(0)),
        (_, Ok(program)) => {
            follow(&program, &case.expected.as_ref().map_or(Ok(String::new()), |plan| assets.text(plan))?)
        }
    }
}

fn follow(program: &Program, plan: &str) -> Result<()> {
    let steps = plan.lines().map(str::trim).filter(|line| !line.is_empty() && !line.starts_with('#'));
    let mut steps = steps.map(|line| line.split_once(':').map_or((line, ""), |(kind, text)| (kind, text.trim())));
    let mut run =
        Run { program, host: TestHost(Flags::default(), Random::new(1)), machine: Machine::new("Start"), chosen: None };
    let mut options = Vec::new();
    loop {
        match steps.next().unwrap_or(("stop", "")) {
            ("set", assignment) => {
                let (name, text) = assignment.split_once(' ').ok_or_else(|| Error::new("`set` needs a value"))?;
                let value = serde_json::from_str(&text.to_lowercase()).unwrap_or_else(|_| Value::from(text));
                run.host.0.set(name, value);
            }
            ("run", node) => (run.machine, run.chosen) = (Machine::new(node), None),
            ("option", text) => options.push(text),
            ("select", number) => {
                run.expect("options", &std::mem::take(&mut options))?;
                run.chosen = number.parse::<usize>().map_err(Error::new)?.checked_sub(1);
            }
            ("stop", _) if !program.has_node("Start") && run.machine.node() == Some("Start") => return Ok(()),
            ("stop", _) => {
                run.expect("stop", &[])?;
                if steps.clone().next().is_none() {
                    return Ok(());
                }
            }
            (kind, text) => run.expect(kind, &[text])?,
        }
    }
}

struct Run<'a> {
    program: &'a Program,
    host: TestHost,
    machine: Machine,
    chosen: Option<usize>,
}

impl Run<'_> {
    fn expect(&mut self, kind: &str, texts: &[&str]) -> Result<()> {
        let step = match self.chosen.take() {
            Some(option) => self.machine.choose(option, self.program, &mut self.host)?,
            None => self.machine.next(self.program, &mut self.host)?,
        };
        let shown = |line: &Line| {
            line.markup("en").map(|it| format!("{}{}", it.text(), if line.is_available { "" } else { " [disabled]" }))
        };
        let (actual_kind, actual) = match step {
            Step::Line(line) => ("line", vec![shown(&line)?]),
            Step::Options(options) => ("options", options.iter().map(shown).collect::<Result<_>>()?),
            Step::Command(it) => ("command", vec![it.words.iter().map(Value::to_string).collect::<Vec<_>>().join(" ")]),
            Step::End => ("stop", Vec::new()),
        };
        // A command comes as words, so its quotes are gone.
        let plain = |text: &str| if kind == "command" { text.replace('"', "") } else { text.into() };
        let matches = |(actual, expected): (&String, &&str)| *expected == "*" || plain(actual) == plain(expected);
        if actual_kind == kind && actual.len() == texts.len() && actual.iter().zip(texts).all(matches) {
            return Ok(());
        }
        Err(Error::new(format!("expected {kind} {texts:?}, but got {actual_kind} {actual:?}")))
    }
}

struct TestHost(Flags, Random);

impl Host for TestHost {
    fn flags(&mut self) -> &mut Flags {
        &mut self.0
    }

    fn random(&mut self) -> &mut Random {
        &mut self.1
    }

    fn call(&mut self, function: &str, arguments: &[Value], _: &EventId) -> Result<Value> {
        match (function, arguments) {
            ("assert", [Value::Bool(false)]) => Err(Error::new("an assertion failed")),
            ("assert", _) | ("dummy_bool", []) => Ok(true.into()),
            ("dummy_number", []) => Ok(1.into()),
            ("dummy_string", []) => Ok("string".into()),
            ("add_three_operands", [Value::Number(a), Value::Number(b), Value::Number(c)]) => Ok((a + b + c).into()),
            _ => Err(Error::new(format!("there is no function `{function}` of {arguments:?}"))),
        }
    }
}
