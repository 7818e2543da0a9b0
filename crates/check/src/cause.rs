//! The one thing that a report is about.

use problemkit::Info;

/// Why a program fails. Where several of these hold, the first must be mended first.
#[derive(Clone, Debug)]
pub enum Cause {
    /// It does not fail.
    Nothing,
    /// A judge would not build it, and would say this.
    DoesNotCompile(String),
    /// It solves the problem as the other judge poses it.
    OtherEdition(&'static Info),
    /// It reads the other form than the one that was asked for.
    OtherForm,
    /// It needs more stack or memory than the exam gives.
    ExamLimit,
    /// Its answers to several cases are right, but not their numbers.
    CaseNumbers,
    /// It carries something from one case into the next.
    StateKept,
    /// Several cases in one input take too long, though none does alone.
    SlowTogether,
    /// It has the right numbers, but not the right spaces or lines.
    Layout,
    /// The inputs never reach it.
    InputNotRead,
    /// It has two results for one input, perhaps through this line.
    Varies(Option<u32>),
    /// It behaves exactly like a known misreading.
    Misreading,
    /// The function that ends at this line returns no value.
    MissingReturn(u32),
    /// A note or the sanitizers object to this line.
    Line(u32),
    /// Its answer is right, but it prints more.
    ExtraOutput,
    /// None of these.
    Unknown,
}

impl Cause {
    /// Whether it lies in something other than how one case is read and simulated.
    pub fn is_outside_the_rules(&self) -> bool {
        matches!(
            self,
            Self::OtherEdition(_)
                | Self::OtherForm
                | Self::ExamLimit
                | Self::CaseNumbers
                | Self::StateKept
                | Self::SlowTogether
                | Self::Layout
        )
    }

    /// Whether the runs are evidence about the code. They are not if they never saw their input,
    /// or go by luck.
    pub fn is_in_the_simulation(&self) -> bool {
        matches!(
            self,
            Self::Misreading
                | Self::MissingReturn(_)
                | Self::Line(_)
                | Self::ExtraOutput
                | Self::Unknown
        )
    }
}
