//! What is asked of an error.

use tallgrass::Error;

#[track_caller]
pub fn assert_names(error: impl Into<Error>, file: &str, limit: &str) {
    let error: Error = error.into();
    assert!(error.file().is_some_and(|it| it.ends_with(file)) && error.message().contains(limit), "{error:.300}");
}
