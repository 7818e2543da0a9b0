//! Work that is done side by side, and used in its order.

use std::sync::{Mutex, mpsc};
use std::thread;

/// Does `work` on up to `lanes` of `items` at once, and gives each result to `take` as soon as those
/// before it have been taken. After an error no more work is started.
pub(super) fn for_each<T: Sync, R: Send>(
    items: &[T],
    lanes: usize,
    work: impl Fn(&T) -> R + Sync,
    mut take: impl FnMut(&T, R) -> anyhow::Result<()>,
) -> anyhow::Result<()> {
    let (senders, receivers): (Vec<_>, Vec<_>) = items.iter().map(|_| mpsc::channel()).unzip();
    let waiting = Mutex::new(items.iter().zip(senders));
    let next = || waiting.lock().ok()?.next();
    thread::scope(|scope| {
        for _ in 0..lanes {
            scope.spawn(|| {
                while next().is_some_and(|(item, sender)| sender.send(work(item)).is_ok()) {}
            });
        }
        items.iter().zip(receivers).try_for_each(|(item, result)| take(item, result.recv()?))
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_later_item_may_end_first_and_is_still_taken_later() {
        let (second_has_ended, first_waits) = mpsc::channel();
        let (first_waits, mut taken) = (Mutex::new(first_waits), Vec::new());
        let work = |item: &u8| match item {
            0 => first_waits.lock().unwrap().recv().map_or(0, |()| 10),
            _ => second_has_ended.send(()).map_or(0, |()| 10 + item),
        };
        let take = |_: &u8, result| {
            taken.push(result);
            Ok(())
        };
        for_each(&[0, 1, 2], 2, work, take).unwrap();
        assert_eq!(taken, [10, 11, 12]);
    }
}
