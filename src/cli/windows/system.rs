//! What only Windows can tell. Elsewhere there is no answer.

use std::sync::LazyLock;

/// Whether the program that started this one has one of these file names.
pub fn was_started_by(names: &[&str]) -> bool {
    static PARENT: LazyLock<Option<String>> = LazyLock::new(parent);
    PARENT.as_ref().is_some_and(|parent| names.iter().any(|name| parent.eq_ignore_ascii_case(name)))
}

#[cfg(windows)]
fn parent() -> Option<String> {
    let mut snapshot = winsafe::HPROCESSLIST::CreateToolhelp32Snapshot(winsafe::co::TH32CS::SNAPPROCESS, None).ok()?;
    let all = snapshot.iter_processes().map_while(Result::ok);
    let all = Vec::from_iter(all.map(|it| (it.th32ProcessID, it.th32ParentProcessID, it.szExeFile())));
    let &(_, parent, _) = all.iter().find(|(id, ..)| *id == std::process::id())?;
    all.into_iter().find(|(id, ..)| *id == parent).map(|(.., name)| name)
}

#[cfg(not(windows))]
fn parent() -> Option<String> {
    None
}

/// The command line before it was split into words.
#[cfg(windows)]
pub fn command_line() -> Option<String> {
    Some(winsafe::GetCommandLine())
}

#[cfg(not(windows))]
pub fn command_line() -> Option<String> {
    None
}
