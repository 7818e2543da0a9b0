//! What a report says besides its failures.

use std::time::Duration;

use judge::{Run, Slow};
use locator::Kept;
use problemkit::{Form, Info};
use source::Language;

/// A habit or slip for which a run or the compiler gives evidence.
#[derive(Clone, Debug)]
pub struct Note {
    /// What was seen.
    pub kind: NoteKind,
    /// The line of the source that it is about.
    pub line: Option<u32>,
}

/// What a [`Note`] is about, with the evidence.
#[derive(Clone, Debug)]
pub enum NoteKind {
    /// It reads this file, in which the check has put each input.
    ReadsRelativeFile(String),
    /// It reads this file, which the check must not write.
    ReadsOtherFile(String),
    /// It has one output for every input. The line, if any, has an input written into it.
    IgnoresInput,
    /// It prints nothing, and opens this file for writing.
    OutputFile(String),
    /// It writes its answer to this file, by which it was judged.
    AnswerInFile(String),
    /// It prints nothing, and never flushes its Java writer.
    NotFlushed,
    /// Besides its wrong answers, it has right ones in a wrong layout.
    WrongLayout,
    /// It prints no space between its numbers.
    RunTogether,
    /// It writes outside an array, though its answers are right.
    BadWrite,
    /// It reads outside an array, though its answers are right.
    BadRead,
    /// A signed number overflows, though its answers are right.
    Overflow,
    /// It compiles only under an older standard of this language.
    OldStandard(Language),
    /// It imports this package, which is not of the standard library.
    ThirdParty(String),
    /// CPython took this long for a large input, and there is no PyPy to try.
    TooSlowForCpython(Duration),
    /// Its Java class is not `Solution`, or is in a package.
    ExamClass,
    /// It prints text like this, which is no part of the answer.
    DebugPrints(String),
    /// It prints `#1`, and the problem asks for no such number.
    CasePrefix,
    /// It prints a list whole.
    ListMarks,
    /// Its output starts with U+FEFF.
    ByteOrderMark,
    /// Its output has a terminal's colour codes.
    ColourCodes,
    /// These two runs of one input differ.
    Varies(Box<[Run; 2]>),
    /// This function ends without its value.
    MissingReturn(Option<String>),
    /// This function may end without its value.
    PossibleMissingReturn(Option<String>),
    /// This variable is read before it has a value.
    Uninitialized(Option<String>),
    /// It was built with this standard header, which it lacks.
    MissingHeader(String),
    /// It calls Visual Studio's `_s` form of this function.
    VisualStudioFunction(String),
    /// It includes this header of Windows.
    WindowsHeader(String),
    /// It includes this header of GCC, and the compiler is another.
    GccHeader(String),
    /// It imports this package of the learner's own.
    MissingPackage(String),
    /// It passes this edition of the problem.
    OtherEdition(&'static Info),
    /// It passes in this form, and was given the other.
    OtherForm(Form),
    /// It passes under PyPy, where CPython gives this run.
    NeedsPypy(Box<Run>),
    /// It numbers its cases wrongly.
    CaseNumbers,
    /// Each case is right alone, but wrong after another.
    StateKept(Option<Kept>),
    /// It imports `sys`, which the exam refuses.
    ImportsSys,
    /// It needs a later version of its language than the exam has.
    LaterVersion(Language),
    /// It is not C++14, though this compiler only warns of that.
    LaterSyntax,
    /// It needs more than the exam's stack.
    ExamStack,
    /// It needs more than the exam's memory.
    ExamMemory,
}

impl NoteKind {
    pub(crate) fn at(self, line: Option<u32>) -> Note {
        Note { kind: self, line }
    }
}

/// Something that limits what a verdict is worth.
#[derive(Clone, Debug)]
pub enum Warning {
    /// Too few programs confirm the problem's rules.
    Provisional,
    /// This line imports `itertools`, which the exam may bar.
    ImportsItertools(u32),
    /// A large input took longer than this limit.
    Slow(Slow, Duration),
    /// The program is so slow that this many inputs were left out.
    LeftOut(usize),
    /// No repair was looked for, as the host cannot confine a changed copy.
    CannotConfine,
    /// No repair was looked for, as the program does something that a changed copy may not.
    ReachesOutside,
}
