//! The guns on one cell as a set of bits. A gun is its rank, and the strongest has rank 0.

pub(super) trait Pile: Copy {
    const EMPTY: Self;
    /// The last rank. It may be put down, and it is what an empty pile gives.
    const NO_GUN: usize;

    fn put(&mut self, gun: usize);

    /// Takes the strongest gun.
    fn take(&mut self) -> usize;

    /// Puts `gun` down, and takes the strongest.
    fn exchange(&mut self, gun: usize) -> usize {
        self.put(gun);
        self.take()
    }
}

/// A small board has the most fights, and so few guns that one word holds them.
impl Pile for u64 {
    const EMPTY: Self = 0;
    const NO_GUN: usize = 63;

    fn put(&mut self, gun: usize) {
        *self |= 1 << (gun % 64);
    }

    fn take(&mut self) -> usize {
        let gun = first(*self);
        *self &= self.wrapping_sub(1);
        gun
    }
}

#[derive(Clone, Copy)]
pub(super) struct Large {
    words: [u64; 8],
    /// A bit for each word that is not 0.
    used: u32,
    best: u32,
}

impl Pile for Large {
    const EMPTY: Self = Self { words: [0; 8], used: 0, best: Self::NO_GUN as u32 };
    const NO_GUN: usize = 511;

    fn put(&mut self, gun: usize) {
        self.words[gun / 64 % 8].put(gun);
        self.used |= 1 << (gun / 64 % 8);
        self.best = self.best.min(gun as u32);
    }

    fn take(&mut self) -> usize {
        let (gun, word) = (self.best as usize, self.best as usize / 64 % 8);
        self.words[word].take();
        self.used &= !(u32::from(self.words[word] == 0) << word);
        let word = (self.used | 1 << 7).trailing_zeros() as usize;
        self.best = (64 * word + first(self.words[word])) as u32;
        gun
    }

    fn exchange(&mut self, gun: usize) -> usize {
        if gun <= self.best as usize {
            return gun;
        }
        let best = self.take();
        self.put(gun);
        best
    }
}

/// The lowest bit that is set, or else the last.
fn first(word: u64) -> usize {
    (word | 1 << 63).trailing_zeros() as usize
}
