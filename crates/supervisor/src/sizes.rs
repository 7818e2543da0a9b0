/// The megabyte of the judges.
pub const MIB: u64 = 1 << 20;
/// The stack of a compiled program. It is large so that deep recursion works, as on the judges.
pub const STACK_BYTES: u64 = 256 * MIB;
