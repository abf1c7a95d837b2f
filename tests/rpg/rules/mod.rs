//! Tables, fighters and battles, with no screen.

#[test]
fn the_shared_tables_load() {
    assert_eq!(crate::tables().index().count(), 5);
}
