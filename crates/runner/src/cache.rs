//! Files that a compiler makes once, and that shorten its later runs.

use std::fs::{self, DirEntry, File};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};
use std::{env, io};

use etcetera::BaseStrategy;

/// A folder may take 100 MB, so only this many of a kind are kept.
const MOST_OF_A_KIND: usize = 6;

/// The folder that `make` has filled for this `tool` and `key`, now or in an earlier check.
///
/// It is `None` if there is nowhere to keep it, or if another check is filling one of its `kind`.
pub(crate) fn folder(
    kind: &str,
    tool: &Path,
    key: impl Hash,
    make: impl FnOnce(&Path) -> io::Result<()>,
) -> Option<PathBuf> {
    folder_in(&root()?.join(kind), tool, key, make).ok()
}

fn root() -> Option<PathBuf> {
    let chosen = env::var_os("GRIDLAB_CACHE").map(PathBuf::from).filter(|path| path.is_absolute());
    let of_the_user = || Some(etcetera::choose_base_strategy().ok()?.cache_dir());
    Some(chosen.or_else(of_the_user)?.join("gridlab"))
}

fn folder_in(
    parent: &Path,
    tool: &Path,
    key: impl Hash,
    make: impl FnOnce(&Path) -> io::Result<()>,
) -> io::Result<PathBuf> {
    let (file, mut hasher) = (fs::metadata(tool)?, DefaultHasher::new());
    (tool, file.len(), file.modified().ok(), key).hash(&mut hasher);
    let folder = parent.join(format!("{:016x}", hasher.finish()));
    if !folder.exists() {
        fs::create_dir_all(parent)?;
        let _lock = Lock::try_to_take(&parent.join("lock"))?;
        make_room(parent)?;
        let work = tempfile::tempdir_in(parent)?;
        make(work.path())?;
        // Another check sees all of the folder or none of it.
        fs::rename(work.path(), &folder)?;
    }
    Ok(folder)
}

/// A lock on a file, which ends when this is dropped.
struct Lock(File);

impl Lock {
    fn try_to_take(path: &Path) -> io::Result<Self> {
        let file = File::create(path)?;
        file.try_lock()?;
        Ok(Self(file))
    }
}

impl Drop for Lock {
    fn drop(&mut self) {
        // Closing is not enough: a process that another thread is starting has the file open too.
        let _ = self.0.unlock();
    }
}

/// Removes the oldest folders.
fn make_room(parent: &Path) -> io::Result<()> {
    let mut folders: Vec<DirEntry> =
        fs::read_dir(parent)?.flatten().filter(|it| it.path().is_dir()).collect();
    folders.sort_by_cached_key(|it| it.metadata().and_then(|it| it.modified()).ok());
    for old in folders.iter().rev().skip(MOST_OF_A_KIND - 1) {
        // Windows keeps one that is in use, which then goes the next time.
        let _ = fs::remove_dir_all(old.path());
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn made(parent: &Path, key: usize, text: &str) -> io::Result<String> {
        let make = |work: &Path| fs::write(work.join("a"), text);
        fs::read_to_string(folder_in(parent, &env::current_exe()?, key, make)?.join("a"))
    }

    #[test]
    fn a_folder_is_made_once_for_its_key_and_few_are_kept() {
        let parent = tempfile::tempdir().unwrap();
        assert_eq!(made(parent.path(), 0, "first").unwrap(), "first");
        assert_eq!(made(parent.path(), 0, "second").unwrap(), "first");
        for key in 1..20 {
            assert_eq!(made(parent.path(), key, "other").unwrap(), "other");
        }
        let folders =
            fs::read_dir(parent.path()).unwrap().flatten().filter(|it| it.path().is_dir());
        assert_eq!(folders.count(), MOST_OF_A_KIND);
    }

    #[test]
    fn a_lock_ends_although_a_new_process_still_has_its_file_open() {
        let parent = tempfile::tempdir().unwrap();
        let path = parent.path().join("lock");
        let lock = Lock::try_to_take(&path).unwrap();
        let _inherited = lock.0.try_clone().unwrap();
        assert!(Lock::try_to_take(&path).is_err());
        drop(lock);
        assert!(Lock::try_to_take(&path).is_ok());
    }

    #[test]
    fn nobody_waits_for_a_folder_or_sees_a_part_of_it() {
        let (parent, tool) = (tempfile::tempdir().unwrap(), env::current_exe().unwrap());
        let fails = |work: &Path| {
            fs::write(work.join("a"), "half")?;
            assert!(made(parent.path(), 0, "meanwhile").is_err());
            Err(io::ErrorKind::Interrupted.into())
        };
        assert!(folder_in(parent.path(), &tool, 0_usize, fails).is_err());
        assert_eq!(made(parent.path(), 0, "whole").unwrap(), "whole");
    }
}
