//! What we refuse to read. Each is far above any real pack.

/// The size of one file.
pub const FILE_BYTES: u64 = 16 << 20;
/// The size of all the files that we read from one pack, once unpacked.
pub const PACK_BYTES: u64 = 512 << 20;
/// The files and folders in one pack.
pub const ENTRIES: usize = 200_000;
/// Lists and objects inside each other.
pub const NESTING: usize = 64;
