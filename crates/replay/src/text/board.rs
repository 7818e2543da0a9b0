//! Tokens laid out as lines, with rulers, edges and the names of panels.

use std::collections::BTreeSet;
use std::ops::Range;

use gridkit::{Dir4, Pos};
use problemkit::trace::{AxisOrder, Kind, Panel};
use unicode_width::UnicodeWidthStr;

use super::line::{Line, Tone, right_aligned};
use super::tokens::Tokens;
use crate::legend::Appearance;
use crate::{Replay, panels};

pub(crate) const DIFFERS: &str = "!";
const COLUMNS_BETWEEN_PANELS: usize = 2;

/// How the boards of one step are written. Both sides share it, so that their cells line up.
pub(crate) struct BoardLayout<'a> {
    replay: &'a Replay,
    /// The panels of each side. A side that lacks the step has none.
    panels: [Vec<Panel>; 2],
    tokens: [Option<Tokens>; 2],
    differing: BTreeSet<Pos>,
    has_edges: bool,
    /// The rows to write. At first they are all that any panel reaches.
    pub(crate) rows: Range<i32>,
    pub(crate) cols: Range<i32>,
    /// At first it is that of the widest token.
    pub(crate) token_width: usize,
    pub(crate) has_rulers: bool,
}

impl<'a> BoardLayout<'a> {
    /// The boards of the first `shown` sides.
    pub(crate) fn new(replay: &'a Replay, step: usize, shown: usize) -> Self {
        let tokens = [0, 1].map(|side| {
            let frame = replay.frame(step, side).filter(|_| side < shown)?;
            Some(Tokens::new(&replay.sides[side].board, frame))
        });
        let panels = [0, 1].map(|side| {
            let frame = replay.frame(step, side);
            frame.map_or(Vec::new(), |frame| panels::shown(&replay.sides[side].board, frame))
        });
        let reach = |axis: fn(Pos) -> i32| {
            let start = panels.iter().flatten().map(|panel| axis(panel.top_left)).min();
            let end = panels.iter().flatten().map(|panel| axis(panel.end())).max();
            start.unwrap_or(0)..end.unwrap_or(0)
        };
        Self {
            replay,
            differing: replay.differing_cells(step),
            has_edges: replay.legend.iter().any(|entry| entry.form == Appearance::Edge),
            rows: reach(|cell| cell.row),
            cols: reach(|cell| cell.col),
            token_width: tokens.iter().flatten().map(Tokens::widest).max().unwrap_or(0),
            tokens,
            has_rulers: true,
            panels,
        }
    }

    /// The longest side of any panel.
    pub(crate) fn longest_side(&self) -> usize {
        self.all_panels().map(|panel| panel.rows.max(panel.cols)).max().unwrap_or(0)
    }

    /// The columns of text that the lines take.
    pub(crate) fn width(&self) -> usize {
        self.width_without_cells() + self.cols.len() * self.cell_width()
    }

    /// How many rows and columns of cells fit in `height` lines of `width` columns.
    pub(crate) fn cells_that_fit(&self, width: usize, height: usize) -> (usize, usize) {
        let gaps = self.most_gaps().row as usize;
        let lines_without_cells = (gaps + 1) * self.gap_height() - 1;
        let rows = height.saturating_sub(lines_without_cells) / self.cell_height();
        let cols = width.saturating_sub(self.width_without_cells()) / self.cell_width();
        (rows.max(1), cols.max(1))
    }

    /// The board of one side.
    pub(crate) fn lines(&self, side: usize) -> Vec<Line> {
        let Some(tokens) = &self.tokens[side] else { return Vec::new() };
        let (whole, visible): (Vec<&Panel>, Vec<Panel>) = self.panels[side]
            .iter()
            .filter_map(|panel| Some((panel, self.visible_part(panel)?)))
            .unzip();
        let mut blocks = Vec::new();
        for ((whole, part), gaps) in whole.iter().zip(&visible).zip(panels::gaps_before(&visible)) {
            let cells = part.top_left - Pos::new(self.rows.start, self.cols.start);
            let left =
                cells.col as usize * self.cell_width() + gaps.col as usize * self.gap_width();
            let top =
                cells.row as usize * self.cell_height() + gaps.row as usize * self.gap_height();
            blocks.push((left, top, self.panel_lines(part, whole.top_left, tokens)));
        }
        blocks.sort_by_key(|&(left, ..)| left);
        let mut lines: Vec<Line> = Vec::new();
        for (left, top, block) in blocks {
            lines.resize(lines.len().max(top + block.len()), Line::default());
            for (line, addition) in lines[top..].iter_mut().zip(block) {
                *line = std::mem::take(line).fitted(left).followed_by(addition);
            }
        }
        lines
    }

    fn visible_part(&self, panel: &Panel) -> Option<Panel> {
        let (start, end) = (panel.top_left, panel.end());
        let rows = start.row.max(self.rows.start)..end.row.min(self.rows.end);
        let cols = start.col.max(self.cols.start)..end.col.min(self.cols.end);
        let top_left = Pos::new(rows.start, cols.start);
        let part = Panel { name: panel.name, top_left, rows: rows.len(), cols: cols.len() };
        (part.rows > 0 && part.cols > 0).then_some(part)
    }

    /// The rulers count from `first_cell`, which scrolling may have put out of view.
    fn panel_lines(&self, part: &Panel, first_cell: Pos, tokens: &Tokens) -> Vec<Line> {
        let axes = self.replay.sides[0].board.axes;
        let (start, end) = (part.top_left, part.end());
        let cells_of = |row| Pos::new(row, start.col).rectangle(1, part.cols);
        let margin = || Line::new(" ".repeat(self.ruler_width()), Tone::Plain);

        let mut lines = Vec::new();
        if self.has_names() {
            let name = part.name.get(self.replay.lang);
            lines.push(margin().then(format!(" {name}"), Tone::Strong));
        }
        if self.has_rulers {
            let corner = if axes.order == AxisOrder::ColumnFirst { "y\\x" } else { "" };
            let mut ruler = right_aligned(corner, self.ruler_width());
            for number in (start.col..end.col).map(|col| col - first_cell.col + axes.origin) {
                ruler += &right_aligned(&number.to_string(), self.cell_width());
            }
            lines.push(Line::new(ruler, Tone::Faint));
        }
        let edges_above = |row| {
            let above = cells_of(row).map(|cell| tokens.edge(cell.step(Dir4::Up), cell));
            self.has_edges.then(|| {
                above.fold(margin(), |line, kind| {
                    line.then(" ", Tone::Plain).followed_by(edge(kind, '-', self.cell_width() - 1))
                })
            })
        };
        let width = self.cell_width() - self.edge_width();
        for row in start.row..end.row {
            lines.extend(edges_above(row));
            let mut line = Line::default();
            if self.has_rulers {
                // A bar after the number would look like a wall on a board that has walls.
                let bar = if self.has_edges { ' ' } else { '|' };
                let number = format!("{}{bar}", row - first_cell.row + axes.origin);
                line = Line::new(right_aligned(&number, self.ruler_width()), Tone::Faint);
            }
            for cell in cells_of(row) {
                line = self.with_token(
                    self.with_edge_left_of(line, cell, tokens),
                    cell,
                    tokens,
                    width,
                );
            }
            lines.push(self.with_edge_left_of(line, Pos::new(row, end.col), tokens));
        }
        lines.extend(edges_above(end.row));
        lines
    }

    fn with_edge_left_of(&self, line: Line, cell: Pos, tokens: &Tokens) -> Line {
        if !self.has_edges {
            return line;
        }
        line.followed_by(edge(tokens.edge(cell.step(Dir4::Left), cell), '|', self.edge_width()))
    }

    /// Each token has a column before it, which is a space unless the cell differs.
    fn with_token(&self, line: Line, cell: Pos, tokens: &Tokens, width: usize) -> Line {
        let (token, tone) = tokens.at(cell);
        if self.differing.contains(&cell) {
            let room = width.saturating_sub(token.width());
            line.then_right_aligned(DIFFERS, room, Tone::Wrong).then(token, tone)
        } else {
            line.then_right_aligned(token, width, tone)
        }
    }

    fn all_panels(&self) -> impl Iterator<Item = &Panel> {
        self.panels.iter().flatten()
    }

    fn has_names(&self) -> bool {
        self.all_panels().any(|panel| !panel.name.get(self.replay.lang).is_empty())
    }

    fn most_gaps(&self) -> Pos {
        let gaps = self.panels.iter().flat_map(|panels| panels::gaps_before(panels));
        gaps.fold(Pos::default(), |a, b| Pos::new(a.row.max(b.row), a.col.max(b.col)))
    }

    /// The digits that a ruler needs for the largest `count` of any panel.
    fn digits(&self, count: fn(&Panel) -> usize) -> usize {
        let most = self.all_panels().map(count).max().unwrap_or(0) as i32;
        let last = most - 1 + self.replay.sides[0].board.axes.origin;
        last.max(10).ilog10() as usize + 1
    }

    fn ruler_width(&self) -> usize {
        if self.has_rulers { self.digits(|panel| panel.rows) + 1 } else { 0 }
    }

    fn edge_width(&self) -> usize {
        usize::from(self.has_edges)
    }

    fn cell_width(&self) -> usize {
        let number = if self.has_rulers { self.digits(|panel| panel.cols) } else { 0 };
        self.edge_width() + 1 + self.token_width.max(number)
    }

    fn cell_height(&self) -> usize {
        1 + usize::from(self.has_edges)
    }

    /// The columns from one panel's last cell to the next one's first. A long name widens it.
    fn gap_width(&self) -> usize {
        let overhang = |panel: &Panel| {
            (1 + panel.name.get(self.replay.lang).width())
                .saturating_sub(panel.cols * self.cell_width())
        };
        let overhang = self.all_panels().map(overhang).fold(self.edge_width(), usize::max);
        overhang + COLUMNS_BETWEEN_PANELS + self.ruler_width()
    }

    /// A blank line, and those that a panel has besides its rows.
    fn gap_height(&self) -> usize {
        1 + usize::from(self.has_names())
            + usize::from(self.has_rulers)
            + usize::from(self.has_edges)
    }

    fn width_without_cells(&self) -> usize {
        (self.most_gaps().col as usize + 1) * self.gap_width() - COLUMNS_BETWEEN_PANELS
    }
}

/// `width` columns of the edge's symbol, or of `plain` if it has none. No edge is spaces.
fn edge(kind: Option<&Kind>, plain: char, width: usize) -> Line {
    let letter = kind.map_or(' ', |kind| kind.symbol.chars().next().unwrap_or(plain));
    Line::new(letter.to_string().repeat(width), Tone::Strong).fitted(width)
}
