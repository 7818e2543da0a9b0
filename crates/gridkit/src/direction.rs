/// A direction through a side of a cell.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Dir4 {
    /// Towards row 0.
    #[default]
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

    /// Up, right, down, left: how many statements number the directions from 0.
    pub const CLOCKWISE: [Self; 4] = [Self::Up, Self::Right, Self::Down, Self::Left];

    /// The direction 90° clockwise from this one: a right turn.
    ///
    /// ```
    /// use gridkit::Dir4;
    ///
    /// assert_eq!(Dir4::Up.turned_clockwise(), Dir4::Right);
    /// ```
    #[must_use]
    pub const fn turned_clockwise(self) -> Self {
        match self {
            Self::Up => Self::Right,
            Self::Right => Self::Down,
            Self::Down => Self::Left,
            Self::Left => Self::Up,
        }
    }

    /// The direction 90° anticlockwise from this one: a left turn.
    ///
    /// ```
    /// use gridkit::Dir4;
    ///
    /// assert_eq!(Dir4::Up.turned_anticlockwise(), Dir4::Left);
    /// ```
    #[must_use]
    pub const fn turned_anticlockwise(self) -> Self {
        self.reversed().turned_clockwise()
    }

    /// The opposite direction.
    ///
    /// ```
    /// use gridkit::Dir4;
    ///
    /// assert_eq!(Dir4::Left.reversed(), Dir4::Right);
    /// ```
    #[must_use]
    pub const fn reversed(self) -> Self {
        self.turned_clockwise().turned_clockwise()
    }

    /// The change of row and of column in one step.
    ///
    /// ```
    /// assert_eq!(gridkit::Dir4::Up.offset(), (-1, 0));
    /// ```
    #[inline]
    pub const fn offset(self) -> (i32, i32) {
        // A table that is no reference would be built anew on the stack at each call.
        const OFFSETS: &[(i32, i32); 4] = &[(-1, 0), (1, 0), (0, -1), (0, 1)];
        OFFSETS[self as usize]
    }

    /// One of `↑ ↓ ← →`.
    pub fn arrow(self) -> char {
        Dir8::from(self).arrow()
    }
}

/// A direction through a side or a corner of a cell.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Dir8 {
    /// ↑
    #[default]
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

    /// All eight, clockwise from up.
    pub const CLOCKWISE: [Self; 8] = [
        Self::Up,
        Self::UpRight,
        Self::Right,
        Self::DownRight,
        Self::Down,
        Self::DownLeft,
        Self::Left,
        Self::UpLeft,
    ];

    /// The four through the corners, clockwise from up-right.
    pub const DIAGONALS: [Self; 4] = [Self::UpRight, Self::DownRight, Self::DownLeft, Self::UpLeft];

    /// The direction 45° clockwise from this one.
    ///
    /// ```
    /// use gridkit::Dir8;
    ///
    /// assert_eq!(Dir8::Up.turned_clockwise(), Dir8::UpRight);
    /// ```
    #[must_use]
    pub const fn turned_clockwise(self) -> Self {
        Self::ALL[(self as usize + 7) % 8]
    }

    /// The opposite direction.
    ///
    /// ```
    /// use gridkit::Dir8;
    ///
    /// assert_eq!(Dir8::UpLeft.reversed(), Dir8::DownRight);
    /// ```
    #[must_use]
    pub const fn reversed(self) -> Self {
        Self::ALL[(self as usize + 4) % 8]
    }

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
        const OFFSETS: &[(i32, i32); 8] =
            &[(-1, 0), (-1, -1), (0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1)];
        OFFSETS[self as usize]
    }

    /// One of `↑ ↖ ← ↙ ↓ ↘ → ↗`.
    pub const fn arrow(self) -> char {
        ['↑', '↖', '←', '↙', '↓', '↘', '→', '↗'][self as usize]
    }
}

impl From<Dir4> for Dir8 {
    #[inline]
    fn from(dir: Dir4) -> Self {
        // A `match` becomes a jump, which a walk in random directions would mispredict.
        const SAME: &[Dir8; 4] = &[Dir8::Up, Dir8::Down, Dir8::Left, Dir8::Right];
        SAME[dir as usize]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn turning_a_side_direction_rotates_its_offset() {
        for (index, dir) in Dir4::CLOCKWISE.into_iter().enumerate() {
            let (rows, cols) = dir.offset();
            assert_eq!((rows, cols), Dir8::from(dir).offset());
            assert_eq!(dir.turned_clockwise().offset(), (cols, -rows));
            assert_eq!(dir.turned_anticlockwise().offset(), (-cols, rows));
            assert_eq!(dir.reversed().offset(), (-rows, -cols));
            assert_eq!(dir.turned_clockwise(), Dir4::CLOCKWISE[(index + 1) % 4]);
        }
    }

    #[test]
    fn turning_any_direction_follows_the_clockwise_list() {
        for (index, dir) in Dir8::CLOCKWISE.into_iter().enumerate() {
            let (rows, cols) = dir.offset();
            assert_eq!(dir.turned_clockwise(), Dir8::CLOCKWISE[(index + 1) % 8]);
            assert_eq!(dir.turned_clockwise().turned_anticlockwise(), dir);
            assert_eq!(dir.reversed().offset(), (-rows, -cols));
            assert_eq!(Dir8::DIAGONALS.contains(&dir), rows != 0 && cols != 0);
        }
    }
}
