//! What scripts mean.

use super::*;

#[track_caller]
fn read(body: &str, choices: &[usize]) -> Vec<String> {
    Reading::new(body).rest(choices).unwrap()
}

#[test]
fn expressions_come_to_what_yarn_makes_of_them() {
    let cases = [
        ("1 + 2 * 3 - -4", "11"),
        ("10 - 3 - 2", "5"),
        ("(1 + 2) * 3 % 4", "1"),
        ("1 / 2", "0.5"),
        ("-7 % 2", "-1"),
        ("0.1 + 0.2", "0.3"),
        ("0.1 + 0.2 == 0.3", "True"),
        ("99999999 + 2", "100000001"),
        ("0 * -1", "0"),
        ("true or true and false", "False"),
        ("not false and 2 gte 2 xor 1 neq 1", "True"),
        ("1 < 2 is true", "True"),
        (r#""a \"b\"" + string(1.5) + "}" "#, r#"a "b"1.5}"#),
        (r#"number("2") + number(true)"#, "3"),
        (r#"bool("True") && bool(2) && !bool(0)"#, "True"),
        ("round(2.6) + floor(-0.5) + ceil(0.1) + int(-1.9)", "2"),
        ("inc(1) + inc(1.2) + dec(1) + dec(1.2)", "5"),
        ("round_places(3.14159, 2)", "3.14"),
        ("decimal(4.25)", "0.25"),
        ("format_invariant(1.5)", "1.5"),
    ];
    for (expression, expected) in cases {
        assert_eq!(read(&format!("{{{expression}}}"), &[]), [expected], "{expression}");
    }
}

#[test]
fn dice_reach_both_ends_and_no_further() {
    let mut rolls = read(&"{dice(3)}\n{random_range(3, 1)}\n{ceil(random() * 3)}\n".repeat(40), &[]);
    rolls.sort();
    rolls.dedup();
    assert_eq!(rolls, ["1", "2", "3"]);
}

#[test]
fn variables_are_declared_or_inferred_in_any_order() {
    let body = "{$a} {$b} '{$c}' {$d} {$猫}\n<<set $a to $b>>\n<<set $b += 2>><<set $b *= 4>><<set $b %= 5>>\n\
                <<set $c = \"x\">>\n<<if $d>><<endif>>\n{$b}\n<<declare $猫 = -2 as number>>";
    assert_eq!(read(body, &[]), ["0 0 '' False -2", "3"]);
}

#[test]
fn one_branch_runs() {
    for (number, expected) in [(1, "one"), (2, "two"), (3, "many")] {
        let body = format!("<<if {number} == 1>>\none\n<<elseif {number} < 3>>\n  two\n<<else>>\nmany\n<<endif>>\nend");
        assert_eq!(read(&body, &[]), [expected, "end"]);
    }
    assert_eq!(read("a <<if false>>\nb <<if true>> #tag // note", &[]), ["b"]);
}

#[test]
fn indentation_says_what_belongs_to_an_option() {
    let body = "-> a\n    -> c\n        deep\n    -> d <<if false>>\n    after\n-> b\n\tother\nend";
    assert_eq!(read(body, &[0, 0]), ["-> a -> b", "-> c ->x d", "deep", "after", "end"]);
    assert_eq!(read(body, &[1]), ["-> a -> b", "other", "end"]);
    assert_eq!(read("-> a\n// note\n-> b\n\n-> c", &[0, 0]), ["-> a -> b", "-> c"]);
    assert_eq!(read("-> a\n  <<if true>>\n\n  in\n  <<endif>>\n-> b", &[0]), ["-> a -> b", "in"]);
    assert_eq!(read("<<if true>>\n-> a\n<<endif>>\n-> b", &[0, 0]), ["-> a", "-> b"]);
}

#[test]
fn jumps_count_visits_and_detours_come_back() {
    let body = [
        "<<detour Bell>>\n<<detour {\"Be\" + \"ll\"}>>\n<<detour Hidden>>\n<<jump End>>\nnever",
        &then("Bell"),
        "ring {visited_count(\"Bell\")}\n<<return>>\nnever",
        &then("Hidden\ntracking: never"),
        &then("End"),
        "{visited(\"Start\")} {visited(\"Hidden\")} {visited(\"End\")}\n<<stop>>\nnever",
    ];
    assert_eq!(read(&body.concat(), &[]), ["ring 0", "ring 1", "True False False"]);
}

#[test]
fn escapes_tags_and_comments_leave_the_text() {
    assert_eq!(read(r"\#1 \{a\} \<\<b\>\> \/\/ \\ \[c\] 1/2 <3 #tag // note", &[]), [r"#1 {a} <<b>> // \ [c] 1/2 <3"]);
    let mut reading = Reading::new("Who? #line:who #mood:glad\n-> Me");
    let Ok(Step::Line(line)) = reading.machine.next(&reading.program, &mut reading.host) else { panic!() };
    assert_eq!(
        (line.id.as_deref(), line.tag("mood"), line.tag("lastline")),
        (Some("line:who"), Some("glad"), Some(""))
    );
}

#[test]
fn a_value_is_never_markup_and_never_more_words() {
    let mut reading = Reading::new("<<declare $name = \"\">>\nHi {$name}\n<<greet {$name} \"a \\\"b\" x{1}y \"\">>");
    reading.host.0.set("name", "[b]{0}\" >> <<stop>> \\");
    assert_eq!(
        reading.rest(&[]).unwrap(),
        ["Hi [b]{0}\" >> <<stop>> \\", "<<greet|[b]{0}\" >> <<stop>> \\|a \"b|x1y|>>"]
    );
}

#[test]
fn a_file_reads_the_same_however_it_was_saved() {
    let clean = format!("#file_tag\n// note\ntags: a b\n{}", start("-> a #line:a\n    x // y\n-> b\nend"));
    let lines =
        |source: &str| compile(source).unwrap().lines().map(|it| (it.text.to_owned(), it.line)).collect::<Vec<_>>();
    for saved in [
        format!("\u{feff}{}", clean.replace('\n', "\r\n")),
        clean.replace('\n', "\r"),
        clean.replace('\n', " \n"),
        clean.trim().into(),
    ] {
        assert_eq!(lines(&saved), lines(&clean));
    }
    assert_eq!(compile(&clean).unwrap().header("Start", "tags"), Some("a b"));
}
