/// A direction through a side of a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Dir4 {
    /// Towards row 0.
    Up,
    /// Away from row 0.
    Down,
    /// Towards column 0.
    Left,
    /// Away from column 0.
    Right,
}

impl Dir4 {
    /// Up, down, left, right: the exam's usual order for ties. `dir as usize` indexes it.
    pub const ALL: [Self; 4] = [Self::Up, Self::Down, Self::Left, Self::Right];

    /// One of `↑ ↓ ← →`.
    pub fn arrow(self) -> char {
        Dir8::from(self).arrow()
    }
}

/// A direction through a side or a corner of a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Dir8 {
    /// ↑
    Up,
    /// ↖
    UpLeft,
    /// ←
    Left,
    /// ↙
    DownLeft,
    /// ↓
    Down,
    /// ↘
    DownRight,
    /// →
    Right,
    /// ↗
    UpRight,
}

impl Dir8 {
    /// All eight, anticlockwise from up. `dir as usize` indexes it.
    pub const ALL: [Self; 8] = [
        Self::Up,
        Self::UpLeft,
        Self::Left,
        Self::DownLeft,
        Self::Down,
        Self::DownRight,
        Self::Right,
        Self::UpRight,
    ];

    /// The direction 45° anticlockwise from this one.
    ///
    /// ```
    /// use gridkit::Dir8;
    ///
    /// assert_eq!(Dir8::Up.turned_anticlockwise(), Dir8::UpLeft);
    /// assert_eq!(Dir8::UpRight.turned_anticlockwise(), Dir8::Up);
    /// ```
    #[must_use]
    pub const fn turned_anticlockwise(self) -> Self {
        Self::ALL[(self as usize + 1) % 8]
    }

    /// The change of row and of column in one step.
    ///
    /// ```
    /// assert_eq!(gridkit::Dir8::UpRight.offset(), (-1, 1));
    /// ```
    #[inline]
    pub const fn offset(self) -> (i32, i32) {
        [(-1, 0), (-1, -1), (0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1)][self as usize]
    }

    /// One of `↑ ↖ ← ↙ ↓ ↘ → ↗`.
    pub const fn arrow(self) -> char {
        ['↑', '↖', '←', '↙', '↓', '↘', '→', '↗'][self as usize]
    }
}

impl From<Dir4> for Dir8 {
    #[inline]
    fn from(dir: Dir4) -> Self {
        match dir {
            Dir4::Up => Self::Up,
            Dir4::Down => Self::Down,
            Dir4::Left => Self::Left,
            Dir4::Right => Self::Right,
        }
    }
}
