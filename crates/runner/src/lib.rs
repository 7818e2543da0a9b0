//! Builds a program from source and runs it under limits.
