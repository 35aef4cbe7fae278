//! Reading: bytes to lines, one input through a judge, and the users' data files.

pub mod data_file;
pub mod lines;
pub mod session;
pub mod text;
pub mod word_list;
