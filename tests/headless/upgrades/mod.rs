//! What each upgrade does, in a file for each family. Most tests play one scene at several levels, 0 among them.

mod bargains;
mod cannon;
mod dash;
mod escort;
mod fusions;
mod graze;
mod reap;
mod reverse;
mod scenes;
mod score;
