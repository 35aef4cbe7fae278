//! `*` and `?` in paths, which `cmd` and PowerShell leave to the program.

use std::path::PathBuf;

use crate::tool_error::ToolError;

#[cfg(unix)]
pub fn expanded(paths: &[PathBuf]) -> Result<Vec<PathBuf>, ToolError> {
    Ok(paths.into())
}

#[cfg(windows)]
pub fn expanded(paths: &[PathBuf]) -> Result<Vec<PathBuf>, ToolError> {
    let options = glob::MatchOptions {
        case_sensitive: false,
        require_literal_separator: true,
        require_literal_leading_dot: true,
    };
    let mut all = Vec::new();
    for path in paths {
        let Some(pattern) = path
            .to_str()
            .filter(|text| text.contains(['*', '?']) && !path.exists())
        else {
            all.push(path.clone());
            continue;
        };
        // Brackets are ordinary characters here.
        let matches = glob::glob_with(&pattern.replace('[', "[[]"), options);
        let before = all.len();
        all.extend(matches.into_iter().flatten().flatten());
        if all.len() == before {
            return Err(ToolError::new(format_args!(
                "no file matches {}",
                crate::terminal::message::path_text(path)
            )));
        }
    }
    Ok(all)
}
