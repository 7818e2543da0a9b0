//! The keys, and the words that explain them.

use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};
use gridkit::Dir4;
use problemkit::Text;

use super::Action;

pub(super) const HELP: &[(&str, Text)] = &[
    ("← →", Text::new("previous and next phase", "이전 단계, 다음 단계")),
    ("↑ ↓", Text::new("previous and next turn", "이전 턴, 다음 턴")),
    ("Home End", Text::new("first and last frame (also g, G)", "처음, 끝 (g, G도 됩니다)")),
    (
        "Space",
        Text::new("play or pause; + and - set the speed", "재생, 일시 정지. +와 -로 속도 조절"),
    ),
    ("n", Text::new("next difference, with --as", "다음 차이 (--as를 썼을 때)")),
    (
        "w a s d",
        Text::new(
            "scroll; f follows the action again",
            "격자 스크롤. f를 누르면 다시 자동으로 따라감",
        ),
    ),
    ("q", Text::new("quit", "끝내기")),
];

pub(super) fn is_quit(key: KeyEvent) -> bool {
    if key.modifiers.contains(KeyModifiers::CONTROL) {
        return matches!(key.code, KeyCode::Char('c' | 'd'));
    }
    matches!(key.code, KeyCode::Char('q' | 'Q' | 'ㅂ'))
}

/// A Korean keyboard types the Hangul letters here on the same keys.
pub(super) fn action(key: KeyEvent) -> Option<Action> {
    Some(match key.code {
        KeyCode::Right | KeyCode::Enter | KeyCode::Char('l') => Action::Next,
        KeyCode::Left | KeyCode::Backspace | KeyCode::Char('h') => Action::Previous,
        KeyCode::Down | KeyCode::PageDown | KeyCode::Char('j') => Action::NextTurn,
        KeyCode::Up | KeyCode::PageUp | KeyCode::Char('k') => Action::PreviousTurn,
        KeyCode::Home | KeyCode::Char('g') => Action::First,
        KeyCode::End | KeyCode::Char('G') => Action::Last,
        KeyCode::Char('n' | 'ㅜ') => Action::NextDifference,
        KeyCode::Char(' ') => Action::PlayOrPause,
        KeyCode::Char('+' | '=') => Action::Faster,
        KeyCode::Char('-') => Action::Slower,
        KeyCode::Char('w' | 'ㅈ') => Action::Scroll(Dir4::Up),
        KeyCode::Char('s' | 'ㄴ') => Action::Scroll(Dir4::Down),
        KeyCode::Char('a' | 'ㅁ') => Action::Scroll(Dir4::Left),
        KeyCode::Char('d' | 'ㅇ') => Action::Scroll(Dir4::Right),
        KeyCode::Char('f' | 'ㄹ') => Action::Follow,
        KeyCode::Char('?') | KeyCode::F(1) => Action::Help,
        _ => return None,
    })
}
