//! Reading: bytes to lines, one input through a judge, and the users' data files.

pub mod data_file;
pub mod lines;
pub mod problem_file;
pub mod session;
pub mod text;
pub mod toml_file;
pub mod word_list;
