//! Scripts that are wrong.

use super::*;
use proptest::prelude::*;

#[test]
fn a_fault_names_its_cause_and_shows_its_line() {
    let cases = [
        ("<<if true>>\nx", 3, "no `<<endif>>`"),
        ("x\n<<endif>>", 4, "no `<<if>>`"),
        ("<<if true>>\n<<else>>\n<<else>>\n<<endif>>", 5, "only `<<endif>>`"),
        ("<<if true>>\n<<else if false>>\n<<endif>>", 4, "`elseif`"),
        ("<<if $a = 1>>\n<<endif>>", 3, "compare with `==`"),
        ("<<if 1>>\n<<endif>>", 3, "must be a bool"),
        ("-> a <<if>>", 3, "expected a value"),
        ("-> a\n    \n-> b", 3, "is empty"),
        ("<<shake\n>>", 3, "on the same line"),
        ("<<set $a>>", 3, "expected `to`"),
        ("<<set a to 1>>", 3, "with its `$`"),
        ("<<set $a to yes>>", 3, "`yes` is no value"),
        ("<<set $a to “x”>>", 3, "straight double quotes"),
        ("<<set $a to null>>", 3, "no `null`"),
        ("<<set $a to 1>>\n<<set $a to \"x\">>", 4, "`$a` is a number"),
        ("<<declare $a = 1>>\n<<declare $a = 2>>", 4, "already declared at test.yarn:3"),
        ("<<declare $a = 1 as string>>", 3, "not a string"),
        ("<<declare $a>>", 3, "expected `=`"),
        ("{$who}", 3, "type of `$who`"),
        ("<<set $a = unknown()>>", 3, "type of `$a`"),
        ("{1 + \"a\"}", 3, "a number and a string"),
        ("{true + true}", 3, "not bools"),
        ("{\"a\" < \"b\"}", 3, "must be a number"),
        ("{dice()}", 3, "too few arguments for `dice(number)`"),
        ("{dice(\"six\")}", 3, "must be a number"),
        ("{f(1)}\n{f(1, 2)}", 4, "another number of arguments"),
        ("{f() + 1}\n{f() and true}", 4, "a number and a bool"),
        ("<<jump {1}>>", 3, "must be a string"),
        ("a #line:x\nb #line:x", 4, "already used"),
        ("We are #1 here", 3, r"write `\#`"),
        (r"C:\games", 3, "backslash"),
        ("===\ntitle: Start\n---", 4, "already used"),
        ("===\ntitle: Two words\n---", 4, "one word"),
    ];
    for (body, line, cause) in cases {
        let (source, errors) = (start(body), compile(&start(body)).err().unwrap_or_else(|| panic!("{body}")));
        let [error] = &errors[..] else { panic!("{body}: {errors:?}") };
        assert_eq!((error.file(), error.line()), (Some("test.yarn"), Some(line)), "{error}");
        assert!(error.message().contains(cause), "{error}");
        assert!(error.message().ends_with(source.lines().nth(line as usize - 1).unwrap().trim()), "{error}");
    }
}

#[test]
fn every_fault_is_found_at_once() {
    let errors = compile("title: A\n---\n{1 +}\nfine\n<<set>>\n===\ntitle: B\n---\nno end").unwrap_err();
    assert_eq!(errors.iter().map(Error::line).collect::<Vec<_>>(), [Some(3), Some(5), Some(7)]);
}

#[test]
fn what_would_fail_when_reached_is_found_without_running() {
    let body = "<<jump Strat>>\n<<fade_ot>>\n<<wait soon>>\n<<wait>>\n{visited(\"Nod\")}\n{mony()}\n[b\n<<{\"wait\"} 1>>\n\
                <<wait {1}>>\n[select value={1} a=x/]\n<<ask_item $gift herb key>>";
    let faults = Playtest::new(app(body, &[])).context().story().faults();
    let causes =
        ["`Start`?", "`fade_out`?", "`soon` is not", "<<wait seconds>>", "`Nod`", "`money`?", "`]`", "outright"];
    assert_eq!(faults.len(), causes.len(), "{faults:?}");
    for ((fault, cause), line) in faults.iter().zip(causes).zip(3..) {
        assert!(fault.message().contains(cause) && fault.line() == Some(line), "{fault}");
    }
}

#[test]
fn input_past_a_limit_is_refused() {
    let deep = ["{".to_owned() + &"(".repeat(5000), "{".to_owned() + &"-f(".repeat(5000), "<<if true>>\n".repeat(5000)];
    for body in deep.into_iter().chain(["x".repeat(20_000)]) {
        assert!(compile(&start(&body)).unwrap_err()[0].message().contains("at most"));
    }
    let doubling = "<<set $s = $s + $s + \"x\">>\n<<jump Start>>";
    for body in [doubling, "<<detour Start>>"] {
        assert!(Reading::new(body).next().unwrap_err().message().contains("at most"));
    }
    assert_eq!(Reading::new(&format!("{{{}0}}", "1+".repeat(8000))).next().unwrap(), "8000");
}

const PARTS: [&str; 44] = [
    "\n",
    "\n",
    "\n",
    "\n",
    "\n  ",
    "\n\t",
    " ",
    "-> ",
    "-> a\n",
    "<<",
    ">>",
    "<<if $b>>\n",
    "<<else>>\n",
    "<<endif>>\n",
    "<<elseif ",
    "<<set $n += 1>>",
    "<<set $",
    "<<jump Start>>",
    "<<detour Start>>",
    "<<return>>",
    "<<wait 1>>",
    "{",
    "}",
    "{$n / 0}",
    "(",
    ")",
    "dice(",
    "1",
    ".",
    "\"",
    "\\",
    "#",
    "#line:",
    "//",
    "[",
    "]",
    "[plural value={$n}",
    "é",
    "猫",
    "+",
    "===",
    "---",
    "title: A",
    "\r",
];

proptest! {
    #![proptest_config(crate::seeded(3000))]

    #[test]
    fn no_text_makes_it_panic_or_hang(parts in prop::collection::vec(prop::sample::select(&PARTS[..]), 0..12)) {
        // The line keeps loops short: those with no wait have a test of their own.
        let body = format!("<<declare $n = 0>>\ngo\n{}", parts.concat());
        match compile(&start(&body)) {
            Err(errors) => prop_assert!(errors.iter().all(|error| error.line().is_some())),
            Ok(_) => {
                let mut reading = Reading::new(&body);
                (0..20).for_each(|turn| _ = if turn % 3 == 0 { reading.choose(turn % 2) } else { reading.next() });
                prop_assert!(reading.program.lines().all(|line| start(&body).is_char_boundary(line.end)));
            }
        }
    }
}
