//! One short token for each cell of a frame.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::fmt::Write;

use gridkit::{Dir8, Grid, Pos};
use problemkit::trace::{Area, Board, Frame, Kind, Layer, Piece, Role};
use unicode_width::UnicodeWidthStr;

use super::line::{Tone, columns};
use crate::compare::pieces_by_cell;

const EMPTY: &str = ".";
/// It stands between what is on a cell and each of the cell's numbers, as in `H→:5`.
const BEFORE_NUMBER: &str = ":";

pub(crate) struct Tokens {
    cells: Grid<(Cow<'static, str>, Tone)>,
    edges: BTreeMap<[Pos; 2], &'static Kind>,
}

impl Tokens {
    /// Whatever lies off the board is left out, since a misreading may put things anywhere.
    pub(crate) fn new(board: &Board, frame: &Frame) -> Self {
        let (ground, areas) = (topmost(board, &board.ground), topmost(board, &frame.areas));
        let visible_at = |cell| {
            [areas[cell], ground[cell]].into_iter().flatten().find(|kind| shows_under_pieces(kind))
        };
        let tone = |cell, top: Option<&Kind>| {
            let background = areas[cell].or_else(|| visible_at(cell));
            Tone::Cell(top.map(|kind| kind.role), background.map(|kind| kind.role))
        };
        let symbol = |kind: Option<&'static Kind>| kind.map_or("", |kind| kind.symbol);
        let mut cells = Grid::from_fn(board.rows, board.cols, |cell| {
            let kind = areas[cell].or(ground[cell]);
            (Cow::Borrowed(symbol(kind)), tone(cell, kind))
        });
        for (cell, sharing) in pieces_by_cell(frame) {
            let Some(token) = cells.get_mut(cell) else { continue };
            let main = sharing[0].kind;
            let prefix = areas[cell].filter(|_| main.symbol.is_empty()).or(visible_at(cell));
            let spelled = symbol(prefix).to_owned() + &spell(cell, &sharing);
            *token = (spelled.into(), tone(cell, Some(main)));
        }
        for layer in &frame.layers {
            add_numbers(&mut cells, layer);
        }
        let edges = board.edges.iter().chain(&frame.edges);
        let edges = edges.flat_map(|edges| edges.between.iter().map(|&pair| (pair, edges.kind)));
        Self { cells, edges: edges.collect() }
    }

    pub(crate) fn at(&self, cell: Pos) -> (&str, Tone) {
        let (token, tone) = &self.cells[cell];
        (if token.is_empty() { EMPTY } else { token }, *tone)
    }

    /// The mark between two neighbours, given in reading order.
    pub(crate) fn edge(&self, first: Pos, second: Pos) -> Option<&'static Kind> {
        self.edges.get(&[first, second]).copied()
    }

    pub(crate) fn widest(&self) -> usize {
        self.cells.positions().map(|cell| columns(self.at(cell).0)).max().unwrap_or(0)
    }
}

/// A width that no token of `frame` exceeds. It is much quicker to find than the tokens are.
pub(crate) fn width_bound(board: &Board, frame: &Frame) -> usize {
    let kinds = || board.ground.iter().chain(&frame.areas).map(|area| area.kind);
    let widest_area = kinds().map(|kind| kind.symbol.width()).max().unwrap_or(0);
    let may_show_through = kinds().any(shows_under_pieces);
    let pieces = pieces_by_cell(frame).into_iter().map(|(cell, sharing)| {
        let has_prefix = may_show_through || sharing[0].kind.symbol.is_empty();
        spell(cell, &sharing).width() + if has_prefix { widest_area } else { 0 }
    });
    let numbers = frame.layers.iter().filter_map(|layer| {
        let extremes = [layer.values.iter().min()?, layer.values.iter().max()?];
        let digits = extremes.map(|number| number.to_string().len());
        Some(layer.area.kind.symbol.width() + digits[0].max(digits[1]))
    });
    let parts = [pieces.fold(widest_area, usize::max)].into_iter().chain(numbers);
    let joined = parts.filter(|&width| width > 0).reduce(|a, b| a + BEFORE_NUMBER.len() + b);
    joined.unwrap_or(EMPTY.len())
}

/// Whether it matters to a piece that it stands on this, as it does with a trap or a gaze.
fn shows_under_pieces(kind: &Kind) -> bool {
    use Role::{Blue, Goal, Green, Hazard, Lit, Red, Shade};
    matches!(kind.role, Hazard | Goal | Red | Blue | Green | Lit | Shade)
}

fn topmost(board: &Board, areas: &[Area]) -> Grid<Option<&'static Kind>> {
    let mut kinds = Grid::new(board.rows, board.cols, None);
    for area in areas {
        for cell in area.cells() {
            if let Some(kind) = kinds.get_mut(cell) {
                *kind = Some(area.kind);
            }
        }
    }
    kinds
}

fn add_numbers(cells: &mut Grid<(Cow<'static, str>, Tone)>, layer: &Layer) {
    let Kind { symbol, role, .. } = layer.area.kind;
    for (cell, number) in layer.numbers() {
        let Some((token, tone)) = cells.get_mut(cell) else { continue };
        let separator = if token.is_empty() { "" } else { BEFORE_NUMBER };
        let _ = write!(token.to_mut(), "{separator}{symbol}{number}");
        if let Tone::Cell(top @ None, _) = tone {
            *top = Some(*role);
        }
    }
}

/// The pieces on `cell`: each one's symbol, label, arrow and place in the order.
fn spell(cell: Pos, sharing: &[&Piece]) -> String {
    let mut token = String::new();
    for piece in sharing {
        token.push_str(piece.kind.symbol);
        token.push_str(&piece.label);
        if piece.cell != cell {
            continue;
        }
        // More arrows would make a shared cell, and with it every column, too wide.
        let has_room = sharing.len() == 1 || piece.kind.role == Role::Hero;
        token.extend(piece.facing.filter(|_| has_room).map(Dir8::arrow));
        if let Some(order) = piece.order {
            let _ = write!(token, "@{order}");
        }
    }
    token
}
