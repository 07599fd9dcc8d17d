//! What we refuse to read. Each is far above any real pack.

/// The size of one file.
pub const FILE_BYTES: u64 = 16 << 20;
/// The JSON values in one file. Once read, a value takes far more memory than its text.
pub const FILE_VALUES: usize = 250_000;
/// The size of all the files that we read from one pack, once unpacked.
pub const PACK_BYTES: u64 = 256 << 20;
/// The JSON values in one pack's dialogue files.
pub const PACK_VALUES: usize = 2_000_000;
/// The files and folders in one pack.
pub const ENTRIES: usize = 200_000;
/// Lists and objects inside each other.
pub const NESTING: usize = 64;
/// The texts in one list of a line or pool file. Thousands of lines can inherit it, and each of them pays for it.
pub const LIST_TEXTS: usize = 1000;
/// The size of a key, which is part of the address of all that stands under it.
pub const KEY_BYTES: usize = 1000;
