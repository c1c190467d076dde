pub fn count_paths() {}
